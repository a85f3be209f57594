"""AtCoder ARC116 F. The statement and its samples are recalled, not read."""

from itertools import pairwise
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [
    ("2\n3 1 2 3\n2 1 10\n", "12\n"),
    (
        (
            "8\n1 2\n2 1 2\n3 1 2 1\n4 1 1 1 2\n5 1 1 2 2 1\n6 1 2 2 2 1 1\n"
            "7 1 2 1 1 2 2 1\n8 2 2 2 1 1 1 1 2\n"
        ),
        "12\n",
    ),
]


def answer(tokens: Tokens) -> int:
    sequences = [tokens.sized() for _ in range(tokens.number())]
    # The even sequences are made odd first, and whoever is then to move opens every odd one.
    aoki_opens = sum(len(a) % 2 == 0 for a in sequences) % 2

    def left(a: list[int]) -> int:
        if len(a) == 1:
            return a[0]
        x, middle, y = a[len(a) // 2 - 1 : len(a) // 2 + 2]
        return max(middle, min(x, y)) if aoki_opens else min(middle, max(x, y))

    total, stakes = 0, []
    for a in sequences:
        if len(a) % 2:
            total += left(a)
        else:
            low, high = sorted([left(a[1:]), left(a[:-1])])
            total += low
            stakes.append(high - low)
    return total + sum(sorted(stakes, reverse=True)[::2])


def draw(rng: Random, size: str) -> str:
    items, top = amount(rng, size, 1, (12, 200, 200000)), ceiling(rng, size, 20, 10**9)
    k = rng.randint(1, max(1, items // rng.choice([1, 2, 4, 4, 100])))
    cuts = [0, *sorted(rng.sample(range(1, items), k - 1)), items]
    return lines(k, *([j - i, *numbers(rng, j - i, 1, top)] for i, j in pairwise(cuts)))


solve, generate = single(answer, draw)
