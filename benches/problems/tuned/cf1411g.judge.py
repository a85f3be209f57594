"""Codeforces 1411G. The statement and its samples are recalled, not read."""

from collections import Counter
from graphlib import TopologicalSorter
from itertools import combinations
from random import Random

from judging import Tokens, amount, lines, mex, single

SAMPLES = [
    ("1 0\n", "0\n"),
    ("2 1\n1 2\n", "332748118\n"),
    ("5 5\n1 4\n5 2\n4 3\n1 5\n5 4\n", "931694730\n"),
]

MOD = 998244353


def answer(tokens: Tokens) -> int:
    n, m = tokens.ints(2)
    after: dict[int, list[int]] = {v: [] for v in range(1, n + 1)}
    for u, v in tokens.rows(m, 2):
        after[u].append(v)
    values: dict[int, int] = {}
    for u in TopologicalSorter(after).static_order():
        values[u] = mex(values[v] for v in after[u])
    counts, lost = Counter(values.values()), 0
    size = 1 << max(counts).bit_length()
    for k in range(size):
        wave = sum(c * (-1) ** (g & k).bit_count() for g, c in counts.items())
        lost += pow(n + 1 - wave, -1, MOD)
    return (1 - lost * pow(size, -1, MOD)) % MOD


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (5, 100, 100000))
    core = rng.choice([n, min(n, 440)])
    most = min(100000, core * (core - 1) // 2)
    m = most if size == "large" else rng.randint(0, most)
    names = rng.sample(range(1, n + 1), core)
    if core <= 440:
        edges = rng.sample(list(combinations(names, 2)), m)
    else:
        pairs = {tuple(sorted(rng.sample(range(core), 2))) for _ in range(m)}
        edges = [(names[i], names[j]) for i, j in pairs]
    return lines([n, len(edges)], *edges)


solve, generate = single(answer, draw)
