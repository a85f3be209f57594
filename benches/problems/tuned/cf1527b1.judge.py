"""Codeforces 1527B1. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines, word

SAMPLES = [("2\n4\n1001\n1\n0\n", "BOB\nBOB\n")]


def answer(tokens: Tokens) -> str:
    tokens.number()
    zeros = tokens.word().count("0")
    return "ALICE" if zeros % 2 and zeros > 1 else "BOB"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (9, 40, 1000))
    half = word(rng, n // 2, rng.choice(["01", "01", "1"]))
    s = half + word(rng, n % 2, "01") + half[::-1]
    return lines(n, s) if "0" in s else draw(rng, size)


solve, generate = counted(answer, draw, 1000)
