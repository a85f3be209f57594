# Irrational Division (Kattis). A chocolate of p rows and q columns is coloured as a chessboard, and
# its north-west square is dark. You break off one or more columns from the west, then your sister
# one or more rows from the south, and so on until none is left. A dark square scores 1 and a white
# one -1. The answer is your score less hers.

PLAY = "score"


def worth(rows, columns):
    return sum(1 if (r + c) % 2 == 0 else -1 for r in rows for c in columns)


def moves(pos, player, q):
    rows, west = pos
    if rows == 0 or west == q:
        return
    if player == 0:
        for cut in range(west + 1, q + 1):
            yield gain(worth(range(rows), range(west, cut)), (rows, cut))
    else:
        for cut in range(rows):
            yield gain(worth(range(cut, rows), range(west, q)), (cut, west))


def start(p):
    return (p, 0)


def read(input):
    return case(input.int("p", 1, 100), q=input.int("q", 1, 100))


def answer(game, p):
    return game.margin()
