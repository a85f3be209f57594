# Division Game (UVa 11859). A move picks a row of a matrix, and divides one or more of its numbers,
# each by any of its divisors above 1. Whoever cannot move loses.

from itertools import product

CASES = counted(1, 100)


def moves(row):
    choices = [[x // d for d in range(1, x + 1) if x % d == 0] for x in row]
    return [after for after in product(*choices) if after != row]


def start(matrix):
    return split(*[tuple(row) for row in matrix])


def read(input):
    n, m = input.int("n", 1, 50), input.int("m", 1, 50)
    return case(input.matrix("a", n, m, 2, 10000))


def answer(game, matrix):
    return f"Case #{game.case}: " + ("YES" if game.wins() else "NO")
