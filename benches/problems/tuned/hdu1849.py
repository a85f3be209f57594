# Rabbit and Grass (HDU 1849). m pieces stand on a row of cells numbered from 0, any number to a cell.
# A move takes one piece to any cell on its left, and whoever cannot move loses. Rabbit starts. The
# statement does not bound the number of cases.

CASES = until("0", 100)


def moves(cell):
    return list(range(cell))


def start(cells):
    return split(*cells)


def read(input):
    m = input.int("m", 1, 1000)
    input.newline()
    return case(input.ints("k", m, 0, 1000))


def answer(game, cells):
    return "Rabbit Win!" if game.wins() else "Grass Win!"
