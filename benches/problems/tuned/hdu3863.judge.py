"""HDU 3863. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, lines, until

SAMPLES = [("2\n-1\n", "I bet on Oregon Maple~\n")]


def answer(tokens: Tokens) -> str:
    """The game is Bridg-It, which the first player wins on every board."""
    tokens.number()
    return "I bet on Oregon Maple~"


def draw(rng: Random, size: str) -> str:
    return lines(rng.randint(2, ceiling(rng, size, 3, 270000)))


solve, generate = until("-1", answer, draw, 1000)
