"""Luogu P7864. The statement, its limits and its sample are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines

SAMPLES = [("2\n3\n1 1\n4\n1 2 3\n", "1\n0\n")]


def answer(tokens: Tokens) -> int:
    n = tokens.number()
    parent, children = [0, 0, *tokens.ints(n - 1)], [0] * (n + 1)
    for v in parent[2:]:
        children[v] += 1
    for leaf in range(1, n + 1):
        if not children[leaf]:
            v, length = parent[leaf], 1
            while children[v] == 1:
                v, length = parent[v], length + 1
            if length % 2:
                return 1
    return 0


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (9, 100, 10**6))
    reach, paired = rng.choice([1, 2, 5, n]), rng.random() < 0.6
    # Where vertices come in pairs, and pairs hang from the trunk, no twig is odd.
    trunk = rng.randint(1, max(1, n // 3)) if paired else n
    parent = [
        0,
        0,
        *(rng.randint(max(1, v - reach), v - 1) for v in range(2, trunk + 1)),
    ]
    hooks = sorted(set(range(1, trunk + 1)) - set(parent)) * 2
    while len(parent) < n:
        v = len(parent)
        parent += [hooks.pop() if hooks else rng.randint(1, trunk), v]
    if len(parent) == n and rng.random() < 0.3:
        parent.append(rng.randint(1, n - 1))
    return lines(len(parent) - 1, parent[2:])


solve, generate = counted(answer, draw, 1000, summed=True)
