"""Codeforces 725F. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [
    ("2\n12 3 4 7\n1 15 9 1\n", "1\n"),
    ("2\n5 4 8 8\n4 12 14 0\n", "4\n"),
    ("1\n0 10 0 10\n", "-10\n"),
]


def answer(tokens: Tokens) -> int:
    margin, contested = 0, []
    for a1, b1, a2, b2 in tokens.rows(tokens.number(), 4):
        if a1 + b1 >= a2 + b2:
            contested += [a1 + b1, a2 + b2]
            margin -= b1 + b2
        else:
            margin += max(0, a1 - b2) - max(0, b1 - a2)
    return margin + sum(sorted(contested, reverse=True)[::2])


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (4, 100, 100000)), ceiling(rng, size, 12, 10**9)
    return lines(n, *(numbers(rng, 4, 0, top) for _ in range(n)))


solve, generate = single(answer, draw)
