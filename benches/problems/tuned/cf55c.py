# Pie or Die (Codeforces 55C). k pies lie on a board of n by m cells, perhaps several in a cell.
# Volodya moves a pie across a side of its cell, and wins if it leaves the board. After each such move
# Vlad closes one unit edge of the border for good. The answer is whether Volodya, who starts, wins.


def moves(pos, player, n, m):
    pies, closed = pos
    if player == 0:
        for i, (x, y) in enumerate(pies):
            for to in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if 1 <= to[0] <= n and 1 <= to[1] <= m:
                    yield (tuple(sorted(pies[:i] + (to,) + pies[i + 1 :])), closed)
                elif to not in closed:
                    yield WIN
    else:
        # An edge is named by the cell beyond it.
        edges = [(x, y) for x in range(1, n + 1) for y in (0, m + 1)]
        edges += [(x, y) for x in (0, n + 1) for y in range(1, m + 1)]
        for edge in edges:
            yield (pies, tuple(sorted({*closed, edge})))


def start(pies):
    return (tuple(sorted(pies)), ())


def read(input):
    n = input.int("n", 1, 100)
    m = input.int("m", 1, 100)
    k = input.int("k", 0, 100)
    return case(input.rows("pies", k, [(1, n), (1, m)]), n=n, m=m)


def answer(game, pies):
    return "YES" if game.wins() else "NO"
