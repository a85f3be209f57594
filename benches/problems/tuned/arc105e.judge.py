"""AtCoder ARC105 E. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines

SAMPLES = [
    (
        "3\n3 0\n6 2\n1 2\n2 3\n15 10\n12 14\n8 3\n10 1\n14 6\n12 6\n1 9\n13 1\n2 5\n3 9\n7 2\n",
        "First\nSecond\nFirst\n",
    )
]


def component(near: list[list[int]], source: int) -> int:
    seen, stack = {source}, [source]
    while stack:
        for v in near[stack.pop()]:
            if v not in seen:
                seen.add(v)
                stack.append(v)
    return len(seen)


def answer(tokens: Tokens) -> str:
    n, m = tokens.ints(2)
    near: list[list[int]] = [[] for _ in range(n + 1)]
    for u, v in tokens.rows(m, 2):
        near[u].append(v)
        near[v].append(u)
    free = n * (n - 1) // 2 - m
    if n % 2:
        return "First" if free % 2 else "Second"
    a, b = component(near, 1), component(near, n)
    return "First" if (a + b) % 2 or (free - a * b) % 2 else "Second"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (6, 100, 100000))
    count = rng.choice([2, 3, rng.randint(2, n)])
    colours = [0, 0, *(rng.randrange(count) for _ in range(n - 2)), 1]
    groups: list[list[int]] = [[] for _ in range(count)]
    for v in range(1, n + 1):
        groups[colours[v]].append(v)
    edges: dict[frozenset[int], tuple[int, int]] = {}
    for _ in range(amount(rng, size, 0, (2 * n, 2 * n, 100000))):
        u = rng.randint(1, n)
        v = rng.choice(groups[colours[u]])
        if u != v:
            edges[frozenset((u, v))] = (u, v)
    return lines([n, len(edges)], *edges.values())


# Tiny cases have up to six vertices, and so many of them stay within the sum of n.
solve, generate = counted(answer, draw, 30000, summed=True)
