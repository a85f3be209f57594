"""HDU 6199. The statement and its samples are recalled, not read."""

from itertools import accumulate
from math import isqrt
from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [("1\n3\n1 3 2\n", "4\n")]


def answer(tokens: Tokens) -> int:
    sums = [0, *accumulate(tokens.sized())]
    n = len(sums) - 1
    best: dict[int, list[int]] = {}
    for i in range(n, -1, -1):
        most = isqrt(2 * i) + 1
        takes = [
            sums[i + k] - sums[i] - best[i + k][k - 1]
            for k in range(1, min(most + 1, n - i) + 1)
        ]
        best[i] = [*map(max, takes, takes[1:]), *takes[-1:], *[0] * most][:most]
        best.pop(i + 300, None)
    return best[0][0]


def draw(rng: Random, size: str) -> str:
    n, most = amount(rng, size, 1, (10, 300, 20000)), ceiling(rng, size, 9, 100000)
    return lines(n, numbers(rng, n, rng.choice([-most, -most, 0]), most))


solve, generate = counted(answer, draw, 10)
