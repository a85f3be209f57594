# More Reclamation (Codeforces 335C). A river is r rows of two cells. A move turns a cell of water
# into land, but not if the other column has land in the same row or in a row next to it. Whoever
# cannot move loses. n cells are land already, within that rule. The answer is whether the mover wins.


def allowed(land, row, column):
    return all((row + step, 3 - column) not in land for step in (-1, 0, 1))


def moves(land, r):
    for row in range(1, r + 1):
        for column in (1, 2):
            if (row, column) not in land and allowed(land, row, column):
                yield tuple(sorted(land + ((row, column),)))


def start(land):
    return tuple(sorted(land))


def read(input):
    r = input.int("r", 1, 100)
    n = input.int("n", 0, r)
    land = input.rows("land", n, [(1, r), (1, 2)], distinct=True)
    assert all(allowed(land, row, column) for row, column in land)
    return case(land, r=r)


def answer(game, land):
    return "WIN" if game.wins() else "LOSE"
