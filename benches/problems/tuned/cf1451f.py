# Nullify The Matrix (Codeforces 1451F). A move picks a cell that is not 0, and a path from it that
# goes only down and right, perhaps of that cell alone. It lowers the first cell, to no less than 0,
# and gives every other cell of the path any number that is not negative. Whoever cannot move loses,
# and Ashish starts. This departs from the statement, which does not bound the new numbers: here they
# have no more binary digits than the greatest number at the start.

CASES = counted(1, 10)


def put(matrix, r, c, number):
    row = matrix[r][:c] + (number,) + matrix[r][c + 1 :]
    return matrix[:r] + (row,) + matrix[r + 1 :]


def paths(matrix, r, c, bound):
    yield matrix
    for i, j in ((r + 1, c), (r, c + 1)):
        if i < len(matrix) and j < len(matrix[0]):
            for number in range(bound):
                yield from paths(put(matrix, i, j, number), i, j, bound)


def moves(matrix, bound):
    for r, row in enumerate(matrix):
        for c, number in enumerate(row):
            for lower in range(number):
                yield from paths(put(matrix, r, c, lower), r, c, bound)


def start(a):
    return tuple(tuple(row) for row in a)


def read(input):
    n = input.int("n", 1, 100)
    m = input.int("m", 1, 100)
    a = input.matrix("a", n, m, 0, 10**6)
    return case(a, bound=2 ** max(max(row) for row in a).bit_length())


def answer(game, a):
    return "Ashish" if game.wins() else "Jeel"
