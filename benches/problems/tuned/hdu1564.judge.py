"""HDU 1564. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, lines, until

SAMPLES = [("2\n0\n", "8600\n")]


def answer(tokens: Tokens) -> str:
    return "ailyanlu" if tokens.number() % 2 else "8600"


def draw(rng: Random, size: str) -> str:
    return lines(rng.randint(1, ceiling(rng, size, 5, 10000)))


solve, generate = until("0", answer, draw, 1000)
