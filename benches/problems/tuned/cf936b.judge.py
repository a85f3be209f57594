"""Codeforces 936B. The statement and its samples are recalled, not read."""

from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [
    ("5 6\n2 2 3\n2 4 5\n1 4\n1 5\n0\n1\n", "Win\n1 2 4 5\n"),
    ("3 2\n1 3\n1 1\n0\n2\n", "Lose\n"),
    ("2 2\n1 2\n1 1\n1\n", "Draw\n"),
]


def graph(tokens: Tokens) -> tuple[dict[int, list[int]], int]:
    n, _ = tokens.ints(2)
    return {v: tokens.sized() for v in range(1, n + 1)}, tokens.number()


def answer(tokens: Tokens) -> str:
    after, s = graph(tokens)
    before, queue = {(s, 0): 0}, [(s, 0)]
    for v, turn in queue:
        if turn and not after[v]:
            path = [v]
            while previous := before[path[-1], len(path) % 2]:
                path.append(previous)
            return lines("Win", path[::-1]).strip()
        for u in after[v]:
            if (u, 1 - turn) not in before:
                before[u, 1 - turn] = v
                queue.append((u, 1 - turn))
    try:
        TopologicalSorter({v: after[v] for v, _ in queue}).prepare()
    except CycleError:
        return "Draw"
    return "Lose"


def accepts(text: str, output: str) -> bool:
    words, verdict = output.split(), solve(text).split()[0]
    if verdict != "Win" or words[0] != "Win":
        return words == [verdict]
    (after, s), path = graph(Tokens(text)), [int(v) for v in words[1:]]
    return (
        path[0] == s
        and len(path) % 2 == 0
        and len(path) <= 10**6
        and all(v in after[u] for u, v in pairwise(path))
        and not after[path[-1]]
    )


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (7, 100, 100000))
    names, after = rng.sample(range(1, n + 1), n), {}
    steps = rng.choice([[1, 3, 5], [1, 2, 3], [-3, -1, 1, 3], range(-n, n)])
    for i, v in enumerate(names):
        targets = {i + step for step in rng.choices(steps, k=2)} if i < n - 1 else set()
        after[v] = [names[j] for j in targets if 0 <= j < n and j != i]
        if not after[v] and i < n - 1:
            after[v] = [names[i + 1]]
    for v in rng.sample(names, rng.randint(0, 2)):
        after[v] = []
    rows = [[len(after[v]), *after[v]] for v in range(1, n + 1)]
    return lines([n, sum(row[0] for row in rows)], *rows, rng.choice(names[:2]))


solve, generate = single(answer, draw)
