"""LeetCode 913. The statement and its samples are recalled, not read."""

from collections import Counter
from random import Random

from judging import Tokens, amount, lines, single, tree_edges

SAMPLES = [
    ("6 7\n1 3\n1 6\n2 4\n3 5\n3 6\n4 5\n4 6\n", "0\n"),
    ("4 3\n1 2\n1 4\n3 4\n", "1\n"),
]


def answer(tokens: Tokens) -> int:
    n, m = tokens.ints(2)
    near: dict[int, set[int]] = {v: set() for v in range(1, n + 1)}
    for u, v in tokens.rows(m, 2):
        near[u].add(v)
        near[v].add(u)
    # A position is the mouse, the cat and the mover: 1 for the mouse, and 2 for the cat.
    cats = range(2, n + 1)
    winner = {(1, cat, mover): 1 for cat in cats for mover in (1, 2)}
    winner |= {(cat, cat, mover): 2 for cat in cats for mover in (1, 2)}
    queue = list(winner)
    bad: Counter[tuple[int, int, int]] = Counter()
    for mouse, cat, mover in queue:
        side = winner[mouse, cat, mover]
        if mover == 2:
            earlier = [((v, cat, 1), len(near[v])) for v in near[mouse]]
        else:
            earlier = [((mouse, v, 2), len(near[v] - {1})) for v in near[cat] - {1}]
        for pos, options in earlier:
            bad[pos] += 1
            if pos not in winner and (pos[2] == side or bad[pos] == options):
                winner[pos] = side
                queue.append(pos)
    return winner.get((2, 3, 1), 0)


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 3, (7, 25, 50))
    pairs = [*tree_edges(rng, n), (3, rng.choice([2, *range(4, n + 1)]))]
    for _ in range(rng.choice([0, n // 4, n, n * n // 3])):
        u, v = rng.sample(range(2, n + 1), 2)
        pairs.append((u, v))
    edges = sorted({(min(pair), max(pair)) for pair in pairs})
    return lines([n, len(edges)], *rng.sample(edges, len(edges)))


solve, generate = single(answer, draw)
