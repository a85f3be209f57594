# A Pair of Wooden Chessmen (Luogu P4363). Two players fill a board. A move takes an empty cell
# whose row is full to its left and whose column is full above it. The first player scores a[i][j]
# for a cell, and the second b[i][j]. The answer is the first player's score less the second's,
# which the first wants great and the second small.

PLAY = "score"


def moves(board, player, a, b):
    for i, row in enumerate(board):
        for j, cell in enumerate(row):
            if cell == 0 and all(row[:j]) and all(board[k][j] for k in range(i)):
                after = board[:i] + (row[:j] + (1,) + row[j + 1 :],) + board[i + 1 :]
                yield gain(a[i][j] if player == 0 else b[i][j], after)


def start(n, m):
    return ((0,) * m,) * n


def read(input):
    n = input.int("n", 1, 10)
    m = input.int("m", 1, 10)
    a = input.matrix("a", n, m, 0, 100000)
    b = input.matrix("b", n, m, 0, 100000)
    return case(n, m, a=a, b=b)


def answer(game, n, m):
    return game.margin()
