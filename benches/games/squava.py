# Squava from a given board, with x to move: place a stone. Four in a line wins, three in a line without four loses,
# and a full board is a draw.
ENDING = DRAW


def line(stones, length, w):
    for d in (1, w, w + 1, w + 2):
        run = stones
        for _ in range(length - 1):
            run &= run >> d
        if run:
            return True
    return False


def moves(pos, w=4, cells=()):
    mine, theirs = pos  # w + 1 bits a row; the last stays empty
    for bit in cells:
        if not (mine | theirs) & bit:
            if line(mine | bit, 4, w):
                yield WIN
            elif line(mine | bit, 3, w):
                yield LOSS
            else:
                yield (theirs, mine | bit)


def read(input):
    h = input.int("h", 1, 5)
    w = input.int("w", 1, 5)
    grid = input.grid("board", h, w, ".xo")
    bits = {".": [], "x": [], "o": []}
    for r in range(h):
        for c in range(w):
            bits[grid[r][c]].append(1 << r * (w + 1) + c)
    return case(sum(bits["x"]), sum(bits["o"]), w=w, cells=bits["."])


def answer(game, x, o):
    return game.outcome()
