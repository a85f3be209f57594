"""Codeforces 1858A. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, counted, lines, numbers

SAMPLES = [
    ("5\n1 1 1\n9 3 3\n1 2 3\n6 6 9\n2 2 8\n", "First\nFirst\nSecond\nFirst\nSecond\n")
]


def answer(tokens: Tokens) -> str:
    a, b, c = tokens.ints(3)
    return "First" if a + c % 2 > b else "Second"


def draw(rng: Random, size: str) -> str:
    top = ceiling(rng, size, 9, 10**9)
    a, b, c = numbers(rng, 3, 1, top)
    if rng.random() < 0.5:
        b = min(top, max(1, a + rng.randint(-1, 1)))
    return lines([a, b, c])


solve, generate = counted(answer, draw, 10000)
