"""Codeforces 1990A. The statement and its samples are recalled, not read."""

from collections import Counter
from random import Random

from judging import Tokens, amount, counted, lines, numbers

SAMPLES = [
    (
        "5\n2\n2 1\n2\n1 1\n3\n3 3 3\n4\n3 3 4 4\n4\n1 2 2 2\n",
        "YES\nNO\nYES\nNO\nYES\n",
    )
]


def answer(tokens: Tokens) -> str:
    return "YES" if any(c % 2 for c in Counter(tokens.sized()).values()) else "NO"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (8, 50, 50))
    a = numbers(rng, n, 1, rng.randint(1, n))
    if rng.random() < 0.6:
        a[: n // 2] = a[n - n // 2 :]
        if rng.random() < 0.3:
            a[0] = rng.randint(1, n)
    return lines(n, rng.sample(a, n))


solve, generate = counted(answer, draw, 1000)
