"""HDU 6850. The statement is recalled, not read, and the samples are made up."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines

SAMPLES = [("2\n2\n0 0\n1 1\n3\n0 0\n1 0\n-1 0\n", "YES\nNO\n")]


def answer(tokens: Tokens) -> str:
    """The farthest pairs are removed in turn. The mover loses if the first point stays."""
    points = tokens.rows(tokens.number(), 2)
    n = len(points)
    pairs = sorted(
        (((x - u) ** 2 + (y - v) ** 2) * n + i) * n + j
        for i, (x, y) in enumerate(points)
        for j, (u, v) in enumerate(points[:i])
    )
    removed = [0] * n
    for pair in reversed(pairs):
        distance, ends = divmod(pair, n * n)
        i, j = divmod(ends, n)
        if removed[i] <= distance and removed[j] <= distance:
            removed[i] = removed[j] = distance
    return "YES" if removed[0] else "NO"


def draw(rng: Random, size: str) -> str:
    n, most = amount(rng, size, 1, (7, 60, 2000)), ceiling(rng, size, 4, 10**9)
    points: set[tuple[int, int]] = set()
    while len(points) < n:
        points.add((rng.randint(-most, most), rng.randint(-most, most)))
    order = sorted(points, key=lambda p: p[0] ** 2 + p[1] ** 2)
    first = order.pop(rng.choice([0, 0, rng.randrange(n)]))
    return lines(n, first, *rng.sample(order, n - 1))


solve, generate = counted(answer, draw, 5)
