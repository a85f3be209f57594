# Ataxx with no jumps, from a given board with x to move: put a stone on a free cell that touches one of yours, and the
# enemy stones that touch it turn. A player who is stuck passes, and play ends when both are. The margin in stones.
PLAY = "score"


def moves(pos, near=()):
    mine, theirs = pos
    free = [i for i in range(len(near)) if not (mine | theirs) >> i & 1]
    results = [
        (theirs & ~near[i], mine | 1 << i | theirs & near[i])
        for i in free
        if near[i] & mine
    ]
    if not results and any(near[i] & theirs for i in free):
        return [(theirs, mine)]
    return results


def ending(pos):
    return popcount(pos[0]) - popcount(pos[1])


ENDING = ending


def read(input):
    h = input.int("h", 1, 5)
    w = input.int("w", 1, 6)
    board = "".join(input.grid("board", h, w, ".xo"))
    cells = range(h * w)
    near = [
        sum(1 << j for j in cells if max(abs(i // w - j // w), abs(i % w - j % w)) == 1)
        for i in cells
    ]
    x, o = [sum(1 << i for i in cells if board[i] == side) for side in "xo"]
    return case(x, o, near=near)
