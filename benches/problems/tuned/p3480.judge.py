"""Luogu P3480. The statement and its samples are recalled, not read."""

from itertools import accumulate, pairwise
from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers, xor

SAMPLES = [("2\n2\n2 2\n3\n1 2 4\n", "NIE\nTAK\n")]


def differences(a: list[int]) -> list[int]:
    return [high - low for low, high in pairwise([0, *a])]


def answer(tokens: Tokens) -> str:
    return "TAK" if xor(differences(tokens.sized())[::-2]) else "NIE"


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (5, 50, 1000)), ceiling(rng, size, 8, 10000)
    steps = differences(sorted(numbers(rng, n, 0, top)))
    value = xor(steps[::-2])
    if value and rng.random() < 0.4:
        # A winning move of Nim leaves a lost row.
        i = rng.choice([i for i in range(n - 1, -1, -2) if steps[i] ^ value < steps[i]])
        steps[i] ^= value
    return lines(n, list(accumulate(steps)))


solve, generate = counted(answer, draw, 10)
