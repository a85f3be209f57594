"""Codeforces 55C. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [
    ("2 2 1\n1 2\n", "YES\n"),
    ("3 4 0\n", "NO\n"),
    ("100 50 2\n50 25\n50 25\n", "NO\n"),
]


def answer(tokens: Tokens) -> str:
    n, m, k = tokens.ints(3)
    # With five moves to spare, Vlad closes an edge at each corner and then follows the pie.
    near = any(min(x, y, n + 1 - x, m + 1 - y) <= 5 for x, y in tokens.rows(k, 2))
    return "YES" if near else "NO"


def draw(rng: Random, size: str) -> str:
    n, m = amount(rng, size, 1, (3, 40, 100)), amount(rng, size, 1, (3, 40, 100))
    k = amount(rng, size, 0, (2, 10, 100))
    margin = min(rng.choice([0, 3, 4, 4, 5, 5]), (min(n, m) - 1) // 2)
    pies = [
        (rng.randint(1 + margin, n - margin), rng.randint(1 + margin, m - margin))
        for _ in range(k)
    ]
    return lines([n, m, k], *pies)


solve, generate = single(answer, draw)
