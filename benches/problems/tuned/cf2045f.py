# Grid Game 3-angle (Codeforces 2045F). Row r of a triangle of n rows has cells 1 to r, and m cells
# hold stones. A move takes 1 to k stones from a cell (r, c), and then adds 0 to k stones to each
# cell (x, y) with r < x <= min(n, r + k) and c <= y <= c + x - r. Whoever cannot move loses. Anda
# starts, against Kamu.

from itertools import product

CASES = counted(1, 100)


def moves(cells, n, k):
    for (r, c), stones in cells:
        below = [
            (x, y)
            for x in range(r + 1, min(n, r + k) + 1)
            for y in range(c, c + x - r + 1)
        ]
        for take in range(1, min(k, stones) + 1):
            for extras in product(range(k + 1), repeat=len(below)):
                board = dict(cells)
                board[r, c] -= take
                for cell, extra in zip(below, extras):
                    board[cell] = board.get(cell, 0) + extra
                yield tuple(sorted(item for item in board.items() if item[1] > 0))


def start(cells):
    return tuple(sorted(((r, c), a) for r, c, a in cells))


def read(input):
    n = input.int("n", 1, 10**9)
    m = input.int("m", 1, min(200000, n * (n + 1) // 2), total=200000)
    k = input.int("k", 1, 200000)
    input.newline()
    cells = []
    for _ in range(m):
        r = input.int("r", 1, n)
        c = input.int("c", 1, r)
        cells.append((r, c, input.int("a", 1, 10**9)))
        input.newline()
    if len({(r, c) for r, c, a in cells}) < m:
        fail("the cells must be distinct")
    return case(cells, n=n, k=k)


def answer(game, cells):
    return "Anda" if game.wins() else "Kamu"
