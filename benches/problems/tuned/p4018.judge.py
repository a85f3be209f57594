"""Luogu P4018. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, counted, lines

SAMPLES = [("3\n4\n9\n14\n", "October wins!\nOctober wins!\nOctober wins!\n")]


def answer(tokens: Tokens) -> str:
    return "October wins!" if tokens.number() % 6 else "Roy wins!"


def draw(rng: Random, size: str) -> str:
    return lines(rng.randint(1, ceiling(rng, size, 60, 5 * 10**7)))


solve, generate = counted(answer, draw, 100000)
