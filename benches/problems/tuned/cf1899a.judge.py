"""Codeforces 1899A. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, counted, lines

SAMPLES = [
    ("6\n1\n3\n5\n100\n999\n1000\n", "First\nSecond\nFirst\nFirst\nSecond\nFirst\n")
]


def answer(tokens: Tokens) -> str:
    return "First" if tokens.number() % 3 else "Second"


def draw(rng: Random, size: str) -> str:
    return lines(rng.randint(1, ceiling(rng, size, 20, 1000)))


solve, generate = counted(answer, draw, 100)
