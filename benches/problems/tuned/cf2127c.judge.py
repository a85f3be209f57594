"""Codeforces 2127C. The statement and its samples are recalled, not read."""

from itertools import pairwise
from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [("2\n2 1\n1 7\n3 5\n3 2\n1 5 3\n6 2 4\n", "8\n9\n")]


def answer(tokens: Tokens) -> int:
    n, _ = tokens.ints(2)
    spans = sorted(sorted(pair) for pair in zip(*tokens.rows(2, n)))
    gap = min(q[0] - p[1] for p, q in pairwise(spans))
    return sum(high - low for low, high in spans) + 2 * max(0, gap)


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (3, 100, 200000))
    top = max(4 * n, ceiling(rng, size, 20, 10**9))
    values = numbers(rng, 2 * n, 1, top)
    if rng.random() < 0.6:
        spacing = rng.randint(1, top // (2 * n))
        values = sorted(
            spacing * x for x in rng.sample(range(1, top // spacing + 1), 2 * n)
        )
    pairs = [rng.sample(values[2 * i : 2 * i + 2], 2) for i in rng.sample(range(n), n)]
    return lines([n, rng.randint(1, n)], *zip(*pairs))


solve, generate = counted(answer, draw, 10000, summed=True)
