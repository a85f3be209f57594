"""Codeforces 1970C3. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, numbers, single, tree_edges

SAMPLES = [
    ("5 2\n1 2\n1 3\n3 4\n3 5\n1 2\n", "Ron\nRon\n"),
    ("6 3\n1 2\n2 3\n1 4\n4 5\n4 6\n1 4 6\n", "Hermione\nRon\nHermione\n"),
]


def answer(tokens: Tokens) -> str:
    n, t = tokens.ints(2)
    near: list[list[int]] = [[] for _ in range(n + 1)]
    for u, v in tokens.rows(n - 1, 2):
        near[u].append(v)
        near[v].append(u)
    order = [(0, 1)]
    for parent, v in order:
        order.extend((v, u) for u in near[v] if u != parent)
    winning_moves = [0] * (n + 1)
    for parent, v in reversed(order):
        winning_moves[parent] += not winning_moves[v]
    for parent, v in order[1:]:
        winning_moves[v] += winning_moves[parent] == (not winning_moves[v])
    return "\n".join("Ron" if winning_moves[v] else "Hermione" for v in tokens.ints(t))


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (10, 100, 200000))
    t = amount(rng, size, 1, (n, n, n))
    edges = [rng.sample(edge, 2) for edge in tree_edges(rng, n)]
    return lines([n, t], *rng.sample(edges, n - 1), numbers(rng, t, 1, n))


solve, generate = single(answer, draw)
