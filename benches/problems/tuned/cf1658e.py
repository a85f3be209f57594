# Gojou and Matrix Game (Codeforces 1658E). The cells of an n by n board have different numbers. A move
# puts a token on a cell, used before or not, and scores its number. The cell's Manhattan distance from
# the token before must be more than k. Marin starts, and whoever has more points at the end wins. The
# answer has M, G or D, for Marin, Gojou or a draw, for each cell on which Marin may open. In the
# statement each player moves 10^100 times. This departs from it, so that a search ends: here each
# moves n^3 times.

PLAY = "score"


def moves(pos, v, k):
    r, c, left = pos
    if left > 0:
        for i, row in enumerate(v):
            for j, points in enumerate(row):
                if abs(i - r) + abs(j - c) > k:
                    yield gain(points, (i, j, left - 1))


def read(input):
    n = input.int("n", 3, 2000)
    k = input.int("k", 1, n - 2)
    v = input.matrix("v", n, n, 1, n * n)
    assert len({points for row in v for points in row}) == n * n
    return case(n=n, k=k, v=v)


def answer(game, n, v):
    def winner(r, c):
        lead = v[r][c] - game.margin(r, c, 2 * n**3 - 1)
        return "M" if lead > 0 else "G" if lead < 0 else "D"

    return "\n".join("".join(winner(r, c) for c in range(n)) for r in range(n))
