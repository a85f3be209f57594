# Chip Game (Codeforces 1719A). A chip starts in the lower left corner of an n by m board. A move
# shifts it an odd number of cells up or to the right. Whoever cannot move loses, and Burenka
# starts.

CASES = counted(1, 10000)


def moves(pos):
    n, m = pos
    for step in range(1, n, 2):
        yield (n - step, m)
    for step in range(1, m, 2):
        yield (n, m - step)


def read(input):
    return case(input.int("n", 1, 10**9), input.int("m", 1, 10**9))


def answer(game, n, m):
    return "Burenka" if game.wins() else "Tonya"
