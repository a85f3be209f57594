"""Codeforces 2060C. The statement and its samples are recalled, not read."""

from collections import Counter
from random import Random

from judging import Tokens, amount, counted, lines, numbers

SAMPLES = [
    (
        (
            "4\n4 4\n1 2 3 2\n8 15\n1 2 3 4 5 6 7 8\n6 1\n1 1 1 1 1 1\n"
            "16 9\n3 1 4 1 5 9 2 6 5 3 5 8 9 7 9 3\n"
        ),
        "2\n1\n0\n4\n",
    )
]


def answer(tokens: Tokens) -> int:
    n, k = tokens.ints(2)
    counts = Counter(tokens.ints(n))
    return sum(min(count, counts[k - x]) for x, count in counts.items()) // 2


def draw(rng: Random, size: str) -> str:
    n = 2 * amount(rng, size, 1, (4, 100, 100000))
    top = rng.choice([n, rng.randint(1, n), min(n, 5)])
    return lines([n, rng.randint(1, 2 * top)], numbers(rng, n, 1, top))


solve, generate = counted(answer, draw, 10000, summed=True)
