"""Luogu P3150. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, counted, lines

SAMPLES = [("5\n1\n3\n7\n20\n5\n", "zs wins\nzs wins\nzs wins\npb wins\nzs wins\n")]


def answer(tokens: Tokens) -> str:
    return "zs wins" if tokens.number() % 2 else "pb wins"


def draw(rng: Random, size: str) -> str:
    return lines(rng.randint(1, ceiling(rng, size, 30, 10**9)))


solve, generate = counted(answer, draw, 50)
