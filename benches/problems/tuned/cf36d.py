# New Game with a Chess Piece (Codeforces 36D). A piece starts at the top left of an n by m board. A
# move takes it one cell right, one cell down, or k cells right and k down. Whoever cannot move
# loses. One k holds for all t boards. The judge uses named files, and this uses standard streams.


def moves(pos, k):
    n, m = pos
    steps = [(n - 1, m), (n, m - 1), (n - k, m - k)]
    return [(rows, columns) for rows, columns in steps if rows >= 1 and columns >= 1]


def read(input):
    t = input.int("t", 1, 20)
    k = input.int("k", 1, 10**9)
    return case(boards=input.rows("boards", t, [(1, 10**9), (1, 10**9)]), k=k)


def answer(game, boards):
    return "\n".join("+" if game.wins(n, m) else "-" for n, m in boards)
