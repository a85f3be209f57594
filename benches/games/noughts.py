# Noughts and crosses on h by w cells, where k in a line wins and a full board is a draw.
ENDING = DRAW


def moves(board, lines=()):
    mark = "x" if board.count(".") % 2 == len(board) % 2 else "o"
    for i, cell in enumerate(board):
        if cell == ".":
            after = board[:i] + mark + board[i + 1 :]
            yield (
                WIN
                if any(all(after[j] == mark for j in line) for line in lines[i])
                else after
            )


def start(cells):
    return "." * cells


def read(input):
    h, w, k = input.int("h", 1, 5), input.int("w", 1, 5), input.int("k", 2, 5)
    lines = [
        [(r + i * dr) * w + c + i * dc for i in range(k)]
        for r in range(h)
        for c in range(w)
        for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1))
        if r + (k - 1) * dr < h and 0 <= c + (k - 1) * dc < w
    ]
    return case(
        h * w, lines=[[line for line in lines if cell in line] for cell in range(h * w)]
    )


def answer(game, cells):
    return game.outcome()
