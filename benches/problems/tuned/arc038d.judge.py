"""AtCoder ARC038 D. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [
    ("3 3\n1 3 2\n1 2\n2 3\n3 1\n", "2\n"),
    ("4 5\n1 3 2 1\n1 2\n2 3\n3 1\n2 4\n4 3\n", "1\n"),
]


def answer(tokens: Tokens) -> int:
    """Lowers a target until the first player can force it. Endless play does not reach it."""
    n, m = tokens.ints(2)
    x = tokens.ints(n)
    before: list[list[int]] = [[] for _ in range(n)]
    escapes = [1] * n  # The second player's edges, and ending the game.
    for a, b in tokens.rows(m, 2):
        before[b - 1].append(a - 1)
        escapes[a - 1] += 1
    forced = [False] * n

    def close(v: int) -> list[int]:
        escapes[v] -= 1
        return [] if escapes[v] else before[v]

    for high in sorted(range(n), key=x.__getitem__, reverse=True):
        queue = [high, *close(high)]
        for v in queue:
            if not forced[v]:
                forced[v] = True
                for u in before[v]:
                    queue += close(u)
        if forced[0]:
            break
    return x[high]


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 2, (7, 200, 100000)), ceiling(rng, size, 20, 10**9)
    x = numbers(rng, n, 0, top)
    if rng.random() < 0.7:
        # Low and high numbers take turns along a path, so that neither side stops early.
        x = [rng.randint(0, top // 2) + v % 2 * (top // 2) for v in range(n)]
    edges = {(v, v + 1) for v in range(1, n)}
    reach = rng.choice([3, 10, n])
    for a in numbers(rng, amount(rng, size, 0, (n, 2 * n, n)), 1, n):
        if (b := rng.randint(max(1, a - reach), min(n, a + reach))) != a:
            edges.add((a, b))
    names = [0, 1, *rng.sample(range(2, n + 1), n - 1)]
    rows = [(names[a], names[b]) for a, b in rng.sample(sorted(edges), len(edges))]
    return lines(
        [n, len(rows)],
        [number for _, number in sorted(zip(names[1:], x, strict=True))],
        *rows,
    )


solve, generate = single(answer, draw)
