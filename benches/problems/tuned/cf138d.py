# World of Darkraft (Codeforces 138D). Every cell of a board starts active. A move picks an active
# cell, which sends out rays: L down-left and up-right, R down-right and up-left, and X all four. A
# ray stops at an inactive cell or at the edge. The picked cell and those that the rays pass become
# inactive. Whoever cannot move loses. The answer is WIN or LOSE, for the first player.

RAYS = {
    "L": [(1, -1), (-1, 1)],
    "R": [(1, 1), (-1, -1)],
    "X": [(1, -1), (-1, 1), (1, 1), (-1, -1)],
}


def moves(board):
    n, m = len(board), len(board[0])
    for r in range(n):
        for c in range(m):
            if board[r][c] != ".":
                after = [list(row) for row in board]
                after[r][c] = "."
                for dr, dc in RAYS[board[r][c]]:
                    x, y = r + dr, c + dc
                    while 0 <= x < n and 0 <= y < m and board[x][y] != ".":
                        after[x][y] = "."
                        x, y = x + dr, y + dc
                yield tuple("".join(row) for row in after)


def start(board):
    return tuple(board)


def read(input):
    n = input.int("n", 1, 20)
    m = input.int("m", 1, 20)
    return case(input.grid("board", n, m, "LRX"))


def answer(game, board):
    return "WIN" if game.wins() else "LOSE"
