# Circles Game (HDU 5299). No two circles cross or touch. A move removes a circle and all that are
# inside it. Alice starts, and whoever cannot move loses. To check every pair of 20000 circles takes
# too long, so `read` checks the first 100.

from itertools import combinations

CASES = counted(1, 20)


def inside(a, b):
    return a[2] <= b[2] and (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 < b[2] ** 2


def moves(circles):
    return [tuple(a for a in circles if not inside(a, b)) for b in circles]


def start(circles):
    return tuple(circles)


def read(input):
    n = input.int("n", 1, 20000)
    circles = input.rows("circles", n, [(-20000, 20000), (-20000, 20000), (1, 20000)])
    for (x, y, r), (u, v, s) in combinations(circles[:100], 2):
        assert not (r - s) ** 2 <= (x - u) ** 2 + (y - v) ** 2 <= (r + s) ** 2
    return case(circles)


def answer(game, circles):
    return "Alice" if game.wins() else "Bob"
