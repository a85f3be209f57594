"""Luogu P4101. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, counted, lines

SAMPLES = [("5\n7 3\n1 5\n4 3\n6 1\n2 2\n", "1\n1\n1\n1\n0\n")]


def answer(tokens: Tokens) -> int:
    n, m = tokens.ints(2)
    piles = (n + m - 1) // m
    return 1 - (n - piles) % 2


def draw(rng: Random, size: str) -> str:
    n = rng.randint(1, ceiling(rng, size, 18, 10**9))
    top = ceiling(
        rng, rng.choice([size, "tiny" if size == "tiny" else "medium"]), 9, 10**9
    )
    m = rng.randint(1, top)
    if m <= n and rng.random() < 0.3:
        n = max(1, min(10**9, n - n % m + rng.randint(-1, 1)))
    return lines([n, m])


solve, generate = counted(answer, draw, 100)
