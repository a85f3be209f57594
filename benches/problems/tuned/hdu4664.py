# Triangulation (HDU 4664). Each of several planes has points in convex position. A move joins two
# points of one plane by a segment that has no point in common with an earlier one. Whoever cannot
# move loses, and Carol starts.

CASES = counted(1, 100)


def moves(points):
    for left in range(points - 1):
        yield split(left, points - 2 - left)


def start(planes):
    return split(*planes)


def read(input):
    n = input.int("n", 1, 10**6, total=10**6)
    input.newline()
    return case(input.ints("points", n, 1, 10**9))


def answer(game, planes):
    return "Carol" if game.wins() else "Dave"
