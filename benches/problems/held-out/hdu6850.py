# Game (HDU 6850). A stone is on the first of n points in the plane. A move takes it to a point
# where it has not been, and must be longer than the move before. Whoever cannot move loses. The
# bound on the number of cases is not recalled, so this file sets one.

CASES = counted(1, 5)


def moves(pos, points):
    at, last, visited = pos
    x, y = points[at]
    for to, (u, v) in enumerate(points):
        distance = (x - u) ** 2 + (y - v) ** 2
        if to not in visited and distance > last:
            yield (to, distance, tuple(sorted(visited + (to,))))


def start():
    return (0, 0, (0,))


def read(input):
    n = input.int("n", 1, 2000)
    bounds = [(-(10**9), 10**9), (-(10**9), 10**9)]
    return case(points=input.rows("points", n, bounds, distinct=True))


def answer(game):
    return "YES" if game.wins() else "NO"
