"""HackerRank Permutation game. The statement and its samples are recalled, not read."""

from itertools import combinations
from random import Random

from judging import Tokens, amount, counted, lines

SAMPLES = [("2\n3\n1 3 2\n5\n5 3 2 1 4\n", "Alice\nBob\n")]


def answer(tokens: Tokens) -> str:
    """A set of subsets is an integer, with a bit for each subset."""
    p = tokens.sized()
    n = len(p)
    every = (1 << 2**n) - 1
    has = [int(("1" * 2**i + "0" * 2**i) * 2 ** (n - i - 1), 2) for i in range(n)]
    unsorted = 0
    for i, j in combinations(range(n), 2):
        if p[i] > p[j]:
            unsorted |= has[i] & has[j]
    won = 0
    for _ in range(n):
        lost, won = every ^ won, 0
        for i in range(n):
            won |= (lost & ~has[i]) << 2**i & unsorted
    return "Alice" if won >> 2**n - 1 else "Bob"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (7, 12, 15))
    p = rng.sample(range(1, n + 1), n)
    return lines(n, p[::-1] if p == sorted(p) else p)


solve, generate = counted(answer, draw, 100)
