"""Codeforces 1434E. The statement and its samples are recalled, not read."""

from bisect import bisect_right
from random import Random

from judging import Tokens, amount, ceiling, lines, single, xor

SAMPLES = [
    ("1\n10\n1 2 3 4 5 6 7 8 9 10\n", "YES\n"),
    ("2\n10\n1 2 3 4 5 6 7 8 9 10\n10\n1 2 3 4 5 6 7 8 9 10\n", "NO\n"),
    (
        "4\n7\n14404 32906 41661 47694 51605 75933 80826\n5\n25374 42550 60164 62649 86273\n2\n7002 36731\n8\n23305 45601 46404 47346 47675 58125 74092 87225\n",
        "NO\n",
    ),
]


def value(a: list[int]) -> int:
    """A round for each Grundy value v, which rises with j for the picks j and then k.

    The j from `low[k]` on give at least v, and `far[j]` is the last k that gives exactly v.
    """
    m, v = len(a), 0
    low, reach, alive = [0] * m, [a[-1]] * m, list(range(m - 1, -1, -1))
    while True:
        far, free, left = [0] * m, bytearray([1]) * m, []
        for k in alive:
            high = k
            if far[k]:
                left.append(k)
                reach[k] = min(reach[k], a[far[k]] - a[k])
                high = bisect_right(a, a[k] - reach[k], low[k], k)
            j = free.find(1, low[k], high)
            while j >= 0:
                far[j], free[j] = k, 0
                j = free.find(1, j, high)
            low[k] = high
        if len(left) == len(alive):  # No first pick has the value v.
            return v
        alive, v = left, v + 1


def answer(tokens: Tokens) -> str:
    return "YES" if xor(value(tokens.sized()) for _ in range(tokens.number())) else "NO"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (3, 6, rng.choice([2, 30, 1000])))
    rows: list[object] = []
    for _ in range(n):
        m = amount(rng, size, 1, (9, 100, 100000 // n))
        top = max(m, ceiling(rng, size, 25, 100000))
        rows += [m, sorted(rng.sample(range(1, top + 1), m))]
    return lines(n, *rows)


solve, generate = single(answer, draw)
