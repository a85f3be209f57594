"""HDU 2147. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, lines, numbers, until

SAMPLES = [("5 3\n5 4\n6 6\n0 0\n", "What a pity!\nWonderful!\nWonderful!\n")]


def answer(tokens: Tokens) -> str:
    n, m = tokens.ints(2)
    return "What a pity!" if n % 2 and m % 2 else "Wonderful!"


def draw(rng: Random, size: str) -> str:
    return lines(numbers(rng, 2, 1, ceiling(rng, size, 10, 2000)))


solve, generate = until("0 0", answer, draw, 1000)
