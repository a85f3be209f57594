"""Codeforces 1970C2. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single, tree_edges

SAMPLES = [("5 1\n1 2\n1 3\n3 4\n3 5\n1\n", "Ron\n")]


def answer(tokens: Tokens) -> str:
    n, _ = tokens.ints(2)
    near: list[list[int]] = [[] for _ in range(n + 1)]
    for u, v in tokens.rows(n - 1, 2):
        near[u].append(v)
        near[v].append(u)
    root = tokens.number()
    order = [(0, root)]
    for parent, v in order:
        order.extend((v, u) for u in near[v] if u != parent)
    wins = [False] * (n + 1)
    for parent, v in reversed(order):
        wins[parent] |= not wins[v]
    return "Ron" if wins[root] else "Hermione"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (10, 100, 200000))
    edges = [rng.sample(edge, 2) for edge in tree_edges(rng, n)]
    return lines([n, 1], *rng.sample(edges, n - 1), rng.randint(1, n))


solve, generate = single(answer, draw)
