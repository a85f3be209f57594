"""HDU 1847. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, lines, until

SAMPLES = [("1\n3\n", "Kiki\nCici\n")]


def answer(tokens: Tokens) -> str:
    return "Kiki" if tokens.number() % 3 else "Cici"


def draw(rng: Random, size: str) -> str:
    return lines(rng.randint(1, ceiling(rng, size, 30, 1000)))


solve, generate = until("", answer, draw, 1000)
