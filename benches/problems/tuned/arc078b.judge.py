"""AtCoder ARC078 D. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single, tree_edges

SAMPLES = [
    ("7\n3 6\n1 2\n3 1\n7 4\n5 7\n1 4\n", "Fennec\n"),
    ("4\n1 4\n4 2\n2 3\n", "Snuke\n"),
]


def answer(tokens: Tokens) -> str:
    n = tokens.number()
    near = [[] for _ in range(n + 1)]
    for u, v in tokens.rows(n - 1, 2):
        near[u].append(v)
        near[v].append(u)
    order, black = [1, n], {1: True, n: False}
    for u in order:
        for v in near[u]:
            if v not in black:
                black[v] = black[u]
                order.append(v)
    return "Fennec" if 2 * sum(black.values()) > n else "Snuke"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (10, 100, 100000))
    edges = tree_edges(rng, n)
    return lines(n, *(rng.sample(edge, 2) for edge in rng.sample(edges, n - 1)))


solve, generate = single(answer, draw)
