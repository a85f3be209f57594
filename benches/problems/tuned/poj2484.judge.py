"""POJ 2484. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, lines, until

SAMPLES = [("1\n2\n3\n0\n", "Alice\nAlice\nBob\n")]


def answer(tokens: Tokens) -> str:
    return "Alice" if tokens.number() <= 2 else "Bob"


def draw(rng: Random, size: str) -> str:
    top = 4 if rng.random() < 0.1 else ceiling(rng, size, 12, 10**6)
    return lines(rng.randint(1, top))


solve, generate = until("0", answer, draw, 1000)
