"""Codeforces 1584E. The statement and its samples are recalled, not read."""

from collections import deque
from itertools import pairwise
from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [
    (
        "6\n2\n2 2\n3\n1 2 3\n4\n1 1 1 1\n4\n1 2 2 1\n4\n1 2 1 2\n8\n1 2 1 2 1 2 1 2\n",
        "1\n0\n4\n2\n1\n3\n",
    )
]


def answer(tokens: Tokens) -> int:
    # Of each stretch that may yet be won, the last pile has sign * (total - key) stones left.
    keys: deque[list[int]] = deque()
    wins, total, sign = 0, 0, 1
    for pile in tokens.sized():
        end = -1 if sign > 0 else 0
        fresh = -1 - end
        if keys and keys[fresh][0] == total:
            keys[fresh][1] += 1
        else:
            (keys.appendleft if sign > 0 else keys.append)([total, 1])
        total += sign * pile
        while sign * (total - keys[end][0]) < 0:
            del keys[end]
        if keys[end][0] == total:
            wins += keys[end][1]
        sign = -sign
    return wins


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (6, 100, 300000))
    top = rng.choice([2, ceiling(rng, size, 4, 10**9)])
    if rng.random() < 0.3:
        return lines(n, numbers(rng, n, 0, top))
    taken = [rng.choice([0, rng.randint(1, top // 2)]) for _ in range(n + 1)]
    a = [x + y for x, y in pairwise(taken)]
    for _ in range(rng.randint(0, 3)):
        a[rng.randrange(n)] = rng.randint(0, top)
    return lines(n, a)


solve, generate = counted(answer, draw, 50000, summed=True)
