# Game With Sticks (Codeforces 451A). There are n horizontal and m vertical sticks in a grid. A move
# picks a crossing, and removes the sticks through it. Akshat starts, and whoever cannot move loses.


def moves(pos):
    rows, columns = pos
    for r in rows:
        for c in columns:
            yield (
                tuple(x for x in rows if x != r),
                tuple(y for y in columns if y != c),
            )


def start(n, m):
    return (tuple(range(n)), tuple(range(m)))


def read(input):
    return case(input.int("n", 1, 100), input.int("m", 1, 100))


def answer(game, n, m):
    return "Akshat" if game.wins() else "Malvika"
