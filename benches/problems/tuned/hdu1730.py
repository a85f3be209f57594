# Northcott Game (HDU 1730). Each of n rows of m cells has a black and a white piece. A move slides
# one of the mover's pieces along its row, either way, without meeting or passing the other. Black
# starts, and whoever cannot move loses. The statement does not bound the number of cases.

CASES = until_end(100)


def moves(rows, player, m):
    for i, (black, white) in enumerate(rows):
        own, other = (black, white) if player == 0 else (white, black)
        for cell in range(1, other) if own < other else range(other + 1, m + 1):
            if cell != own:
                row = (cell, white) if player == 0 else (black, cell)
                yield rows[:i] + (row,) + rows[i + 1 :]


def start(rows):
    return tuple(rows)


def read(input):
    n = input.int("n", 1, 1000)
    m = input.int("m", 2, 100)
    rows = input.rows("pieces", n, [(1, m), (1, m)])
    assert all(black != white for black, white in rows)
    return case(rows, m=m)


def answer(game, rows):
    return "I WIN!" if game.wins() else "BAD LUCK!"
