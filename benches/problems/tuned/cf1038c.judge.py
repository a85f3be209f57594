"""Codeforces 1038C. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [
    ("2\n1 4\n5 1\n", "0\n"),
    ("3\n100 100 100\n100 100 100\n", "0\n"),
    ("2\n2 1\n5 6\n", "-3\n"),
]


def answer(tokens: Tokens) -> int:
    a, b = tokens.rows(2, tokens.number())
    order = sorted([(x, 0) for x in a] + [(x, 1) for x in b], reverse=True)
    kept = (-x if side else x for i, (x, side) in enumerate(order) if i % 2 == side)
    return sum(kept)


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (5, 100, 100000)), ceiling(rng, size, 12, 10**6)
    a, b = (numbers(rng, n, 1, rng.choice([top, top, top // 3])) for _ in range(2))
    return lines(n, a, b)


solve, generate = single(answer, draw)
