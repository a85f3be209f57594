# Tutu and Dandan (Luogu P1971, NOI 2011). A board has white pieces (O), black pieces (X) and one
# empty cell. Tutu starts, and slides a white piece that is beside the empty cell into it. Dandan
# does so with black. Whoever cannot move loses. The input has a whole game that Dandan won, as the
# cell of each piece that moved. The answer is the rounds in which Tutu could win before her move,
# and Dandan after it.


def slides(board, colour):
    r = next(r for r in range(len(board)) if "." in board[r])
    c = board[r].index(".")
    near = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    return [
        (x, y)
        for x, y in near
        if 0 <= x < len(board) and 0 <= y < len(board[0]) and board[x][y] == colour
    ]


def slide(board, x, y):
    rows = [row.replace(".", board[x][y]) for row in board]
    rows[x] = rows[x][:y] + "." + rows[x][y + 1 :]
    return tuple(rows)


def moves(pos):
    board, turn = pos
    return [(slide(board, x, y), 1 - turn) for x, y in slides(board, "OX"[turn])]


def read(input):
    n, m = input.int("n", 1, 40), input.int("m", 1, 40)
    board = tuple(input.grid("board", n, m, "XO."))
    assert "".join(board).count(".") == 1
    k = input.int("k", 1, 1000)
    played = input.rows("moves", 2 * k, [(1, n), (1, m)])
    now = board
    for i, (x, y) in enumerate(played):
        assert (x - 1, y - 1) in slides(now, "OX"[i % 2])
        now = slide(now, x - 1, y - 1)
    assert not slides(now, "O")
    return case(board=board, played=played)


def start(now, turn):
    return (now, turn)


def answer(game, board, played):
    mistakes = []
    for i, (x, y) in enumerate(played):
        after = slide(board, x - 1, y - 1)
        if i % 2 == 0 and game.wins(board, 0) and game.wins(after, 1):
            mistakes.append(i // 2 + 1)
        board = after
    return "\n".join(str(x) for x in [len(mistakes)] + mistakes)
