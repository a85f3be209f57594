# Quarto from a given board (-1 is a free cell) and piece in hand: place the piece, then hand over an unused one. A full
# line of pieces that agree in one of their four bits wins, and a full board is a draw.
LINES = (
    [[4 * r + c for c in range(4)] for r in range(4)]
    + [[4 * r + c for r in range(4)] for c in range(4)]
    + [[0, 5, 10, 15], [3, 6, 9, 12]]
)
THROUGH = [[line for line in LINES if i in line] for i in range(16)]


def quarto(board, i):
    for line in THROUGH[i]:
        a, b, c, d = [board[j] for j in line]
        if min(a, b, c, d) >= 0 and (a & b & c & d or a | b | c | d != 15):
            return True
    return False


def moves(pos):
    board, piece = pos
    unused = [p for p in range(16) if p != piece and p not in board]
    for i in range(16):
        if board[i] < 0:
            after = board[:i] + (piece,) + board[i + 1 :]
            if quarto(after, i):
                yield WIN
            elif not unused:
                yield DRAW
            else:
                for p in unused:
                    yield (after, p)


def read(input):
    rows = input.matrix("board", 4, 4, -1, 15)
    return case(tuple(p for row in rows for p in row), input.int("piece", 0, 15))


def answer(game, board, piece):
    return game.outcome()
