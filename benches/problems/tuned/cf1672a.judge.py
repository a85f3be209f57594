"""Codeforces 1672A. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [("2\n4\n2 4 2 1\n1\n1\n", "errorgorn\nmaomao90\n")]


def answer(tokens: Tokens) -> str:
    a = tokens.sized()
    return "errorgorn" if (sum(a) - len(a)) % 2 else "maomao90"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (4, 20, 50))
    return lines(n, numbers(rng, n, 1, ceiling(rng, size, 6, 50)))


solve, generate = counted(answer, draw, 100)
