"""HDU 5299. The statement and its samples are recalled, not read."""

from bisect import bisect_left
from functools import partial
from math import sqrt
from random import Random

from judging import Tokens, amount, ceiling, counted, lines

SAMPLES = [
    (
        "2\n1\n0 0 1\n6\n-100 0 90\n-50 0 1\n-20 0 1\n100 0 90\n47 0 1\n23 0 1\n",
        "Alice\nBob\n",
    )
]


def answer(tokens: Tokens) -> str:
    """A sweep keeps the arcs in order of height, and finds the circle around each circle."""
    n = tokens.number()
    circles = tokens.rows(n, 3)

    def height(at: int, arc: tuple[int, int]) -> float:
        x, y, r = circles[arc[0]]
        return y + arc[1] * sqrt(r * r - (at - x) ** 2)

    events = [(x + s * r, s, i) for i, (x, _, r) in enumerate(circles) for s in (-1, 1)]
    arcs: list[tuple[int, int]] = []
    parent, grundy = [n] * n, [0] * (n + 1)
    for at, side, i in sorted(events):
        place = bisect_left(arcs, circles[i][1], key=partial(height, at))
        if side == 1:
            del arcs[place : place + 2]
            grundy[parent[i]] ^= grundy[i] + 1
            continue
        if place < len(arcs):
            above, half = arcs[place]
            parent[i] = above if half == 1 else parent[above]
        arcs[place:place] = [(i, -1), (i, 1)]
    return "Alice" if grundy[n] else "Bob"


def scatter(rng: Random, n: int, reach: int) -> list[tuple[int, int, int]]:
    """Up to n circles: each square gets a circle, or is cut into smaller squares."""
    circles: list[tuple[int, int, int]] = []
    squares = [(0, 0, reach)]
    while squares and len(circles) < n:
        i = rng.randrange(len(squares) // 2 + 1)
        x, y, half = squares.pop(i)
        if half < 2:
            continue
        if rng.random() < 0.5:
            rings = min(rng.choice([1, 1, 2, 3]), half - 1, n - len(circles))
            circles += [(x, y, half - 1 - ring) for ring in range(rings)]
            squares.append((x, y, (half - rings) * 7 // 10))
        else:
            half //= 2
            squares += [
                (x + a, y + b, half) for a in (-half, half) for b in (-half, half)
            ]
    return circles


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (8, 100, 20000))
    circles = scatter(rng, n, ceiling(rng, size, 60, 20000)) or [(0, 0, 1)]
    if size == "large" and rng.random() < 0.4:
        half = scatter(rng, n // 2, 10000)
        circles = [(x + shift, y, r) for x, y, r in half for shift in (-10000, 10000)]
    return lines(len(circles), *rng.sample(circles, len(circles)))


solve, generate = counted(answer, draw, 20)
