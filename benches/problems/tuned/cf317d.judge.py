"""Codeforces 317D. The statement and its samples are recalled, not read."""

from math import isqrt
from random import Random

from judging import Tokens, ceiling, lines, single

SAMPLES = [("1\n", "Vasya\n"), ("2\n", "Petya\n"), ("8\n", "Petya\n")]
# The value of the exponents 1 to k, where a move removes one with its multiples; by a search of sets.
GRUNDY = [0, 1, 2, 1, 4, 3, 2, 1, 5, 6, 2, 1, 8, 7, 5]
GRUNDY += [9, 8, 7, 3, 4, 7, 4, 2, 1, 10, 9, 3, 6, 11, 12]


def answer(tokens: Tokens) -> str:
    n, value, chained = tokens.number(), 0, set[int]()
    for base in range(2, isqrt(n) + 1):
        if base not in chained:
            power, length = base, 0
            while power <= n:
                chained.add(power)
                power, length = power * base, length + 1
            value ^= GRUNDY[length]
    return "Vasya" if value ^ (n - len(chained)) % 2 else "Petya"


def draw(rng: Random, size: str) -> str:
    return lines(rng.randint(1, ceiling(rng, size, 13, 10**9)))


solve, generate = single(answer, draw)
