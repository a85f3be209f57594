# Painting Game (HDU 4559). Of a grid of 2 rows and n columns, m cells are painted. A move paints
# one blank cell, or a blank square of 2 by 2. Whoever paints the last cell wins, and Alice starts.

CASES = counted(1, 74)


def moves(blank):
    for x, y in blank:
        yield tuple(cell for cell in blank if cell != (x, y))
        square = [(x, y), (x, y + 1), (x + 1, y), (x + 1, y + 1)]
        if all(cell in blank for cell in square):
            yield tuple(cell for cell in blank if cell not in square)


def start(n, painted):
    return tuple(
        (x, y) for x in (1, 2) for y in range(1, n + 1) if (x, y) not in painted
    )


def read(input):
    n = input.int("n", 1, 4747)
    m = input.int("m", 0, 2 * n)
    return case(n, input.rows("painted", m, [(1, 2), (1, n)], distinct=True))


def answer(game, n, painted):
    return f"Case {game.case}: {'Alice' if game.wins() else 'Bob'}"
