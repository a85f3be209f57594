"""UVa 10891. The statement and its samples are recalled, not read."""

from itertools import accumulate
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, until

SAMPLES = [("4\n4 -10 -20 7\n4\n1 2 3 4\n0\n", "7\n10\n")]


def answer(tokens: Tokens) -> int:
    sums = [0, *accumulate(tokens.sized())]
    n = len(sums) - 1
    # The least that the opponent collects from a shorter interval with this start, or this end.
    starting, ending, own = [0] * (n + 1), [0] * (n + 1), 0
    for length in range(1, n + 1):
        for i, j in enumerate(range(length, n + 1)):
            own = sums[j] - sums[i] - min(starting[i], ending[j])
            starting[i], ending[j] = min(starting[i], own), min(ending[j], own)
    return 2 * own - sums[n]


def draw(rng: Random, size: str) -> str:
    n, most = amount(rng, size, 1, (7, 40, 100)), ceiling(rng, size, 9, 10000)
    return lines(n, numbers(rng, n, -most, rng.choice([most, most // 3])))


solve, generate = until("0", answer, draw, 100)
