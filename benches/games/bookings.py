# Book one of n half-open intervals of time that overlaps none booked so far. A position is a free stretch of time.
# The Grundy value.
def moves(pos, intervals=()):
    lo, hi = pos
    return [split((lo, l), (r, hi)) for l, r in intervals if lo <= l and r <= hi]


def start(end):
    return (0, end)


def read(input):
    n, end = input.int("n", 1, 3000), input.int("end", 1, 1000)
    intervals = input.rows("intervals", n, [(0, end - 1), (1, end)])
    assert all(l < r for l, r in intervals)
    return case(end, intervals=intervals)


def answer(game, end):
    return game.grundy()
