"""AtCoder ABC427 D. The statement and its samples are recalled, not read."""

from math import isqrt
from random import Random

from judging import Tokens, amount, counted, lines, word

SAMPLES = [
    (
        (
            "3\n4 6 2\nAABB\n1 2\n2 3\n3 1\n3 3\n3 4\n4 2\n"
            "4 6 2\nABAB\n1 2\n2 3\n3 1\n3 3\n3 4\n4 2\n"
            "5 8 3\nABABB\n1 2\n2 2\n2 3\n3 1\n3 4\n4 4\n4 5\n5 3\n"
        ),
        "Alice\nBob\nBob\n",
    )
]


def answer(tokens: Tokens) -> str:
    _, m, k = tokens.ints(3)
    won = {v for v, mark in enumerate(tokens.word(), 1) if mark == "A"}
    edges = tokens.rows(m, 2)
    for _ in range(2 * k):
        won = {u for u, v in edges if v not in won}
    return "Alice" if 1 in won else "Bob"


def draw(rng: Random, size: str) -> str:
    m = amount(rng, size, 2, (8, 150, 200000))
    n = max(isqrt(m - 1) + 1, m // rng.choice([1, 2, 2, 3, 10]))
    edges = {(u, rng.randint(1, n)) for u in range(1, n + 1)}
    while len(edges) < m:
        edges.add((rng.randint(1, n), rng.randint(1, n)))
    k = amount(rng, size, 1, (3, 10, 10))
    return lines([n, m, k], word(rng, n, "AB"), *rng.sample(sorted(edges), m))


solve, generate = counted(answer, draw, 25000, summed=True)
