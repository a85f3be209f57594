# Choose a cell of a rectangle and cut out its row and column, which leaves up to four rectangles; no move loses.
# The Grundy value of h by w.
def moves(pos):
    h, w = pos
    for r in range(h):
        for c in range(w):
            below, right = h - r - 1, w - c - 1
            yield split((r, c), (r, right), (below, c), (below, right))


def read(input):
    return case(input.int("h", 1, 300), input.int("w", 1, 300))


def answer(game, h, w):
    return game.grundy()
