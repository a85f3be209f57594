# Mine (HDU 4678). Both players know the mines of a Minesweeper board. A move opens a closed cell
# with no mine. An opened cell with no mine among its eight neighbours opens them too, and so on.
# Whoever cannot move loses, and Xiemao starts. The judge here gives no board where a numbered cell
# borders two blank regions; the statement may not promise that.

CASES = counted(1, 50)


def around(cell, n, m):
    x, y = cell
    return [
        (i, j)
        for i in range(max(0, x - 1), min(n, x + 2))
        for j in range(max(0, y - 1), min(m, y + 2))
    ]


def moves(closed, n, m, mines):
    for cell in closed:
        opened, stack = {cell}, [cell]
        while stack:
            near = around(stack.pop(), n, m)
            if not any(other in mines for other in near):
                for other in near:
                    if other not in opened:
                        opened.add(other)
                        stack.append(other)
        yield tuple(other for other in closed if other not in opened)


def read(input):
    n = input.int("n", 1, 1000)
    m = input.int("m", 1, 1000)
    k = input.int("k", 0, n * m)
    mines = input.rows("mines", k, [(0, n - 1), (0, m - 1)], distinct=True)
    return case(n=n, m=m, mines=mines)


def answer(game, n, m, mines):
    closed = tuple((x, y) for x in range(n) for y in range(m) if (x, y) not in mines)
    winner = "Xiemao" if game.wins(closed) else "Fanglaoshi"
    return f"Case #{game.case}: {winner}"
