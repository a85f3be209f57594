# Each player has a penguin, A or B, on floes that hold 1 to 3 fish. It slides in a straight line over free floes,
# and eats the fish where it stops. The floe that it left sinks. A player who is stuck passes. A's margin in fish.
PLAY = "score"


def slides(board, penguin):
    for dr, dc in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
        r, c = penguin[0] + dr, penguin[1] + dc
        while 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] > 0:
            yield r, c
            r, c = r + dr, c + dc


def moves(pos):
    board, me, other = pos
    result = []
    for r, c in slides(board, me):
        after = [list(row) for row in board]
        after[r][c] = 0
        result.append(gain(board[r][c], (tuple(map(tuple, after)), other, (r, c))))
    if not result and list(slides(board, other)):
        result.append((board, other, me))
    return result


def start(rows):
    board = tuple(
        tuple(int(cell) if cell.isdigit() else 0 for cell in row) for row in rows
    )
    where = {cell: (r, c) for r, row in enumerate(rows) for c, cell in enumerate(row)}
    return (board, where["A"], where["B"])


def read(input):
    h, w = input.int("h", 1, 6), input.int("w", 2, 6)
    rows = input.grid("board", h, w, "123AB.")
    assert all("".join(rows).count(penguin) == 1 for penguin in "AB")
    return case(rows)
