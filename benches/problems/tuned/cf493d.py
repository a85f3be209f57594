# Vasya and Chess (Codeforces 493D). On an n by n board, the white queen is at (1, 1), the black queen
# at (1, n), and a green pawn on every other cell. White starts. A move must capture a pawn or the
# other queen, as a queen does in chess. Whoever cannot move, or has lost the queen, loses. The answer
# is the winner, and for White also the winning first move with the least row and then the least column.

STEPS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def moves(pos):
    n, mine, theirs, empty = pos
    captures = {}
    for dr, dc in STEPS:
        r, c = mine[0] + dr, mine[1] + dc
        while (r, c) in empty:
            r, c = r + dr, c + dc
        if (r, c) == theirs:
            captures[r, c] = WIN
        elif 1 <= r <= n and 1 <= c <= n:
            captures[r, c] = (n, theirs, (r, c), tuple(sorted(empty + (mine,))))
    return captures


def start(n):
    return (n, (1, 1), (1, n), ())


def read(input):
    return case(input.int("n", 2, 10**9))


def answer(game, n):
    if not game.wins():
        return "black"
    r, c = min(cell for cell, _ in game.winning_moves())
    return f"white\n{r} {c}"
