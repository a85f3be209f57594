"""Luogu P8347. The statement and its samples are recalled, not read."""

from collections import Counter
from random import Random

from judging import Tokens, amount, counted, lines, tree_edges

SAMPLES = [("1\n5\n2 4\n1 2\n3 1\n5 2\n", "Hifuu\n")]


def answer(tokens: Tokens) -> str:
    degrees = Counter(tokens.ints(2 * tokens.number() - 2))
    return "Luna" if all(degree % 2 for degree in degrees.values()) else "Hifuu"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (10, 100, 100000))
    if rng.random() < 0.2:
        return lines(n, *tree_edges(rng, n))
    # Leaves that come in pairs keep every degree odd.
    n -= n % 2 if rng.random() < 0.6 else 0
    names, reach = rng.sample(range(1, n + 1), n), rng.choice([1, 3, n])
    parents = [0]
    for i in range(2, n, 2):
        parents += [rng.randrange(max(0, i - reach), i)] * 2
    if rng.random() < 0.2:
        parents[n - 2] = rng.randrange(n - 1)
    edges = [(names[parents[i - 1]], names[i]) for i in range(1, n)]
    return lines(n, *rng.sample(edges, n - 1))


solve, generate = counted(answer, draw, 5)
