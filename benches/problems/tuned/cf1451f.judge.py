"""Codeforces 1451F. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [
    (
        "4\n1 1\n0\n1 3\n0 0 5\n2 2\n0 1\n1 0\n3 3\n1 2 3\n4 5 6\n7 8 9\n",
        "Jeel\nAshish\nJeel\nAshish\n",
    )
]


def diagonals(a: list[list[int]]) -> list[int]:
    xors = [0] * (len(a) + len(a[0]) - 1)
    for r, row in enumerate(a):
        for c, number in enumerate(row):
            xors[r + c] ^= number
    return xors


def answer(tokens: Tokens) -> str:
    return "Ashish" if any(diagonals(tokens.rows(*tokens.ints(2)))) else "Jeel"


def draw(rng: Random, size: str) -> str:
    n, m = (amount(rng, size, 1, (3, 20, 100)) for _ in range(2))
    top = ceiling(rng, size, 1 if n * m > 4 else 3, 10**6)
    if rng.random() < 0.25:
        return lines([n, m], *(numbers(rng, m, 0, top) for _ in range(n)))
    # A lost matrix, or one that differs from it in one cell.
    top = min(top, 2**19 - 1)
    a = [numbers(rng, m, 0, top) for _ in range(n)]
    for d, rest in enumerate(diagonals(a)):
        r = rng.randint(max(0, d - m + 1), min(d, n - 1))
        a[r][d - r] ^= rest
    if rng.random() < 0.4:
        a[rng.randrange(n)][rng.randrange(m)] = rng.randint(0, top)
    return lines([n, m], *a)


solve, generate = counted(answer, draw, 10)
