"""Codeforces 78C. The statement and its samples are recalled, not read."""

from math import isqrt
from random import Random

from judging import Tokens, ceiling, lines, single

SAMPLES = [("1 15 4\n", "Timur\n"), ("4 9 5\n", "Marsel\n")]


def longest_part(m: int) -> int:
    return next((m // d for d in range(2, isqrt(m) + 1) if m % d == 0), int(m > 1))


def answer(tokens: Tokens) -> str:
    n, m, k = tokens.ints(3)
    return "Timur" if n % 2 and longest_part(m) >= k else "Marsel"


def draw(rng: Random, size: str) -> str:
    n = rng.randint(1, ceiling(rng, size, 5, 10**9))
    m = rng.randint(1, ceiling(rng, size, 30, 10**9))
    if size == "large":
        n, m = min(n | 1, 10**9), rng.choice([m, 999999937, 31607**2])
    part = longest_part(m)
    return lines([n, m, max(1, rng.choice([part, part + 1, rng.randint(1, m)]))])


solve, generate = single(answer, draw)
