"""Luogu P1857. The statement and its samples are recalled, not read."""

from functools import cache
from math import isqrt
from random import Random

from judging import Tokens, ceiling, counted, lines

SAMPLES = [("3\n8\n9\n16\n", "1\n-1\n3\n")]
MOST = 20000


@cache
def lengths() -> dict[int, int]:
    """The length of the game from each won heap."""
    primes = [p for p in range(2, MOST) if all(p % d for d in range(2, isqrt(p) + 1))]
    won: dict[int, int] = {}
    for n in range(MOST + 1):
        if n not in won:
            length = max((won[n - p] + 1 for p in primes if p <= n), default=0)
            for p in primes:
                won[n + p] = min(won.get(n + p, MOST), length + 1)
    return won


def answer(tokens: Tokens) -> int:
    return lengths().get(tokens.number(), -1)


def draw(rng: Random, size: str) -> str:
    return lines(rng.randint(1, ceiling(rng, size, 60, MOST)))


solve, generate = counted(answer, draw, 10)
