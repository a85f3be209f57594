"""Codeforces 1719A. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, counted, lines, numbers

SAMPLES = [
    (
        "6\n1 1\n1 4\n5 6\n2 2\n6 3\n999999999 1000000000\n",
        "Tonya\nBurenka\nBurenka\nTonya\nBurenka\nBurenka\n",
    )
]


def answer(tokens: Tokens) -> str:
    return "Burenka" if sum(tokens.ints(2)) % 2 else "Tonya"


def draw(rng: Random, size: str) -> str:
    return lines(numbers(rng, 2, 1, ceiling(rng, size, 15, 10**9)))


solve, generate = counted(answer, draw, 10000)
