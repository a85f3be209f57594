"""Codeforces 1987D. The statement and its sample are recalled, not read."""

from collections import Counter
from heapq import heappop, heappush
from random import Random

from judging import Tokens, amount, counted, lines, numbers

SAMPLES = [
    (
        (
            "9\n4\n1 4 2 3\n3\n1 1 1\n5\n1 4 2 3 4\n4\n3 4 1 4\n1\n1\n"
            "8\n4 3 2 5 6 8 3 4\n7\n6 1 1 3 5 3 1\n11\n6 11 6 8 7 5 3 11 2 3 5\n"
            "17\n2 6 5 3 9 1 6 2 5 6 3 2 3 9 6 1 6\n"
        ),
        "2\n1\n3\n2\n1\n3\n2\n4\n4\n",
    )
]


def answer(tokens: Tokens) -> int:
    # Bob clears whole kinds, and gives up the dearest when he has too few turns.
    cleared: list[int] = []
    eaten = spent = 0
    for _, copies in sorted(Counter(tokens.sized()).items()):
        heappush(cleared, -copies)
        spent += copies
        if spent > eaten:
            spent += heappop(cleared)
            eaten += 1
    return eaten


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (9, 100, 5000))
    return lines(n, numbers(rng, n, 1, max(1, n // rng.choice([1, 1, 1, 2, 4]))))


solve, generate = counted(answer, draw, 500, summed=True)
