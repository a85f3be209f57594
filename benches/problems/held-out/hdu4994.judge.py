"""HDU 4994. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [("2\n1\n2\n2\n1 1\n", "Yes\nNo\n")]


def answer(tokens: Tokens) -> str:
    wins = False
    for heap in reversed(tokens.sized()):
        wins = heap > 1 or not wins
    return "Yes" if wins else "No"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (6, 50, 1000))
    ones = rng.choice([0, n, rng.randint(0, n), rng.randint(0, n)])
    return lines(
        n, [1] * ones + numbers(rng, n - ones, 1, ceiling(rng, size, 4, 10**9))
    )


solve, generate = counted(answer, draw, 100)
