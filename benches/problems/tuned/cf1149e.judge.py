"""Codeforces 1149E. The statement and its samples are recalled, not read."""

from collections.abc import Sequence
from graphlib import TopologicalSorter
from random import Random

from judging import Tokens, amount, ceiling, lines, mex, numbers, single

SAMPLES = [
    ("4 2\n2 1 1 5\n1 2\n3 4\n", "WIN\n1 5 1 5\n"),
    ("4 2\n1 5 1 5\n1 2\n3 4\n", "LOSE\n"),
    ("3 3\n314 159 265\n1 2\n1 3\n3 2\n", "WIN\n0 0 0\n"),
    ("6 4\n2 2 5 5 6 6\n1 3\n2 4\n3 5\n4 6\n", "LOSE\n"),
]


class Country:
    """The mover loses if the taxes have xor 0 on each level, a city's mex over its roads."""

    def __init__(self, n: int, roads: Sequence[Sequence[int]]) -> None:
        self.near: dict[int, set[int]] = {v: set() for v in range(n)}
        for u, v in roads:
            self.near[u - 1].add(v - 1)
        self.level = [0] * n
        for u in TopologicalSorter(self.near).static_order():
            self.level[u] = mex(self.level[v] for v in self.near[u])

    def sums(self, h: list[int]) -> list[int]:
        sums = [0] * (max(self.level) + 1)
        for level, tax in zip(self.level, h, strict=True):
            sums[level] ^= tax
        return sums


def parse(tokens: Tokens) -> tuple[list[int], Country]:
    n, m = tokens.ints(2)
    return tokens.ints(n), Country(n, tokens.rows(m, 2))


def answer(tokens: Tokens) -> str:
    h, country = parse(tokens)
    sums, level = country.sums(h), country.level
    if not any(sums):
        return "LOSE"
    lowered = (v for v, tax in enumerate(h) if tax ^ sums[level[v]] < tax)
    city = max(lowered, key=level.__getitem__)
    for v in (city, *country.near[city]):
        h[v] ^= sums[level[v]]
        sums[level[v]] = 0
    return "WIN\n" + " ".join(map(str, h))


def accepts(text: str, output: str) -> bool:
    h, country = parse(Tokens(text))
    if not any(country.sums(h)):
        return output.split() == ["LOSE"]
    verdict, *taxes = output.split()
    after = [int(tax) for tax in taxes]
    changed = {v for v in range(len(h)) if after[v] != h[v]}
    return (
        verdict == "WIN"
        and all(0 <= tax <= 2 * 10**18 for tax in after)
        and not any(country.sums(after))
        and any(after[u] < h[u] and changed <= {u, *country.near[u]} for u in changed)
    )


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (4, 40, 200000))
    m = min(amount(rng, size, 0, (4, 150, 200000)), n * (n - 1) // 2)
    # Roads among few of the cities make many levels.
    names = rng.sample(range(1, n + 1), min(n, rng.choice([700, n])))
    pairs: set[tuple[int, int]] = set()
    while len(pairs) < m:
        i, j = sorted(rng.sample(range(len(names)), 2))
        pairs.add((i, j))
    roads = [(names[i], names[j]) for i, j in pairs]
    h = numbers(rng, n, 0, ceiling(rng, size, 3, 2**29 - 1))
    if rng.random() < 0.7:
        country = Country(n, roads)
        sums = country.sums(h)
        for v, level in enumerate(country.level):
            h[v] ^= sums[level]
            sums[level] = 0
        h[rng.randrange(n)] ^= rng.random() < 0.3
    return lines([n, m], h, *roads)


solve, generate = single(answer, draw)
