"""Codeforces 2140E2. The statement and its samples are recalled, not read."""

from collections import Counter
from functools import reduce
from itertools import pairwise
from math import comb
from operator import and_, or_
from random import Random

from judging import Tokens, amount, counted, lines

SAMPLES = [
    (
        (
            "4\n2 3\n1\n1\n7 4\n3\n1 4 6\n12 31\n6\n1 3 5 7 9 11\n"
            "11 121\n11\n1 2 3 4 5 6 7 8 9 10 11\n"
        ),
        "18\n33664\n909076242\n683044824\n",
    )
]


def answer(tokens: Tokens) -> int:
    """For each mask of the piles above a threshold, finds whether the last pile is one."""
    n, m = tokens.ints(2)
    good, high = tokens.sized(), b"\0\1"
    for length in range(2, n + 1):
        options = []
        for block in (2 ** (i - 1) for i in good if i <= length):
            wide = b"".join(high[j : j + block] * 2 for j in range(0, len(high), block))
            options.append(int.from_bytes(wide, "little"))
        best = reduce(and_ if (n - length) % 2 else or_, options)
        high = best.to_bytes(2**length, "little")
    masks = Counter(mask.bit_count() for mask, last in enumerate(high) if last)
    # The count of rows is a polynomial in the threshold, and is summed by its differences.
    values = [
        sum(ways * (m - t) ** c * t ** (n - c) for c, ways in masks.items())
        for t in range(n + 1)
    ]
    total = 0
    for k in range(n + 1):
        total += values[0] * comb(m, k + 1)
        values = [b - a for a, b in pairwise(values)]
    return total % (10**9 + 7)


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (5, 12, 20))
    m = amount(rng, size, 1, (3, 1000, 10**6))
    good = [1, *sorted(rng.sample(range(2, n + 1), rng.randrange(n)))]
    return lines([n, m], len(good), good)


solve, generate = counted(answer, draw, 10000, summed=True)
