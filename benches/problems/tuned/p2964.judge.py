"""Luogu P2964. The statement and its sample are recalled, not read."""

from itertools import accumulate
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [("5\n1\n3\n1\n7\n2\n", "9\n")]


def answer(tokens: Tokens) -> int:
    # The mover's score, by the coins that are left and the most that he may take.
    best = [[0]]
    for left, total in enumerate(accumulate(reversed(tokens.sized())), 1):
        scores = (
            total - best[left - take][min(2 * take, left - take)]
            for take in range(1, left + 1)
        )
        best.append([0, *accumulate(scores, max)])
    return best[-1][2]


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 5, (12, 100, 2000)), ceiling(rng, size, 9, 100000)
    return lines(n, *numbers(rng, n, 1, top))


solve, generate = single(answer, draw)
