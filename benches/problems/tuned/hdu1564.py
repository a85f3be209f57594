# Play a Game (HDU 1564). A stone starts in a corner of a board of n by n cells. A move takes it
# across a side to a cell where it has not been, and whoever cannot move loses. 8600 starts, against
# ailyanlu. The bound on the number of cases is set here.

CASES = until("0", 1000)


def moves(pos):
    n, (x, y), visited = pos
    for to in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if 0 <= to[0] < n and 0 <= to[1] < n and to not in visited:
            yield (n, to, tuple(sorted(visited + (to,))))


def start(n):
    return (n, (0, 0), ((0, 0),))


def read(input):
    return case(input.int("n", 1, 10000))


def answer(game, n):
    return "8600" if game.wins() else "ailyanlu"
