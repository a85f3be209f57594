"""AtCoder AGC005 E. The statement and its samples are recalled, not read."""

from collections.abc import Sequence
from random import Random

from judging import Tokens, amount, lines, single, tree_edges

SAMPLES = [
    ("4 1 2\n1 2\n1 3\n1 4\n2 1\n2 3\n1 4\n", "4\n"),
    ("3 3 1\n1 2\n2 3\n1 2\n2 3\n", "4\n"),
    ("4 1 2\n1 2\n3 4\n2 4\n1 2\n3 4\n1 3\n", "2\n"),
    ("4 2 1\n1 2\n3 4\n2 4\n1 2\n3 4\n1 3\n", "-1\n"),
    ("5 1 2\n1 2\n1 3\n1 4\n4 5\n2 1\n1 3\n1 5\n5 4\n", "6\n"),
]


def neighbours(edges: Sequence[Sequence[int]]) -> list[list[int]]:
    near: list[list[int]] = [[] for _ in range(len(edges) + 2)]
    for u, v in edges:
        near[u].append(v)
        near[v].append(u)
    return near


def answer(tokens: Tokens) -> int:
    n, x, y = tokens.ints(3)
    red, blue = (neighbours(tokens.rows(n - 1, 2)) for _ in range(2))
    up, depth, order = [0] * (n + 1), [0] * (n + 1), [y]
    for u in order:
        for v in blue[u]:
            if v != up[u]:
                up[v], depth[v] = u, depth[u] + 1
                order.append(v)
    safe = [(x, 0, 0)]
    for u, before, steps in safe:
        for v in red[u]:
            # A red edge that spans three blue ones can be crossed for ever.
            if (
                u not in (up[v], up[up[v]])
                and v not in (up[u], up[up[u]])
                and up[u] != up[v]
            ):
                return -1
            if v != before and steps + 1 < depth[v]:
                safe.append((v, u, steps + 1))
    return 2 * max(depth[u] for u, _, _ in safe)


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (8, 100, 200000))
    blue = tree_edges(rng, n)
    # Red edges that skip at most one blue vertex leave no escape.
    up, skips = {v: u for u, v in blue}, rng.random()
    red = [(up.get(u, u) if rng.random() < skips else u, v) for u, v in blue]
    if rng.random() < 0.4:
        i = rng.randrange(n - 1)
        red[i] = (blue[rng.randint(0, i)][0], red[i][1])
    if rng.random() < 0.15:
        red = tree_edges(rng, n)
    x, y = rng.sample(range(1, n + 1), 2)
    return lines([n, x, y], *rng.sample(red, n - 1), *rng.sample(blue, n - 1))


solve, generate = single(answer, draw)
