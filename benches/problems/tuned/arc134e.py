# Modulo Nim (AtCoder ARC134 E). A move picks m from 1 to the greatest number on the board, and
# replaces every number by its remainder modulo m. A player who faces only zeros wins. The answer is
# the number of boards with 1 <= a[i] <= A[i] that the first player wins, modulo 998244353.

from itertools import product

PLAY = "misere"


def moves(board):
    for m in range(1, max(board) + 1):
        yield tuple(x % m for x in board)


def read(input):
    n = input.int("n", 1, 200)
    input.newline()
    return case(tops=input.ints("A", n, 1, 200))


def answer(game, tops):
    boards = product(*[range(1, top + 1) for top in tops])
    return sum(game.wins(board) for board in boards) % 998244353
