"""Codeforces 1972B. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines, word

SAMPLES = [("3\n5\nUUDUD\n5\nUDDUD\n2\nUU\n", "YES\nNO\nNO\n")]


def answer(tokens: Tokens) -> str:
    tokens.number()
    return "YES" if tokens.word().count("U") % 2 else "NO"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (9, 50, 100))
    return lines(n, word(rng, n, "UD"))


solve, generate = counted(answer, draw, 100)
