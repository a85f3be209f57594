# The Fat Cat's Game (Luogu P1488). A convex polygon with corners 0 to n - 1 is divided into n - 2
# triangles, and the first one listed is black. A move cuts one triangle off along a diagonal.
# Whoever cuts off the black one wins. JMcat starts.

from collections import Counter
from itertools import combinations


def sides(triangle):
    return list(combinations(sorted(triangle), 2))


def moves(triangles):
    for i, triangle in enumerate(triangles):
        rest = triangles[:i] + triangles[i + 1 :]
        shared = [s for other in rest for s in sides(other) if s in sides(triangle)]
        if len(shared) <= 1:
            yield WIN if i == 0 else rest


def start(triangles):
    return tuple(triangles)


def read(input):
    n = input.int("n", 4, 50000)
    triangles = input.rows("triangles", n - 2, [(0, n - 1)] * 3)
    # They divide the polygon: each of its sides is in one triangle, and a diagonal in two.
    assert len({tuple(sorted(triangle)) for triangle in triangles}) == n - 2
    uses = Counter(side for triangle in triangles for side in sides(triangle))
    assert len(uses) == 2 * n - 3
    for (a, b), times in uses.items():
        assert a != b and times == (1 if b - a in (1, n - 1) else 2)
    return case(triangles)


def answer(game, triangles):
    return "JMcat Win" if game.wins() else "PZ Win"
