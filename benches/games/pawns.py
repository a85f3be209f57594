# Chess with pawns alone, with no double step. White moves first, and up the board. Reaching the far row or taking
# the last enemy pawn wins, and stalemate is a draw.
def moves(pos, player, h=3):
    mine, theirs = pos if player == 0 else pos[::-1]
    forward, goal = (-1, 0) if player == 0 else (1, h - 1)
    for r, c in mine:
        ahead = (r + forward, c)
        targets = [
            t for t in [(r + forward, c - 1), (r + forward, c + 1)] if t in theirs
        ]
        if ahead not in mine and ahead not in theirs:
            targets.append(ahead)
        for target in targets:
            moved = tuple(sorted([p for p in mine if p != (r, c)] + [target]))
            left = tuple(p for p in theirs if p != target)
            if target[0] == goal or not left:
                yield WIN
            else:
                yield (moved, left) if player == 0 else (left, moved)


ENDING = DRAW


def start(rows):
    def pawns(colour):
        return tuple(
            (r, c)
            for r, row in enumerate(rows)
            for c, cell in enumerate(row)
            if cell == colour
        )

    return (pawns("W"), pawns("B"))


def read(input):
    h, w = input.int("h", 3, 8), input.int("w", 1, 7)
    rows = input.grid("board", h, w, "WB.")
    assert "W" not in rows[0] and "B" not in rows[-1]
    return case(rows, h=h)
