# A Directed Graph and Numbers (AtCoder ARC038 D). Each vertex of a directed graph has a number, and a
# piece starts on vertex 1. A move takes the piece along an edge, or ends the game. The score is the
# number under the piece at the end: the first player wants it high and the second low. The answer is
# that score. In the statement the game also ends once the second player has moved 10^9 times. This
# departs from it, so that a search ends: here that happens after 10 n times.

PLAY = "score"


def moves(pos, player, out):
    v, left = pos
    if left > 0:
        yield (v, 0)
        for u in out[v]:
            yield (u, left - 1)


def ending(pos, player, x):
    v, _ = pos
    return x[v - 1] if player == 0 else -x[v - 1]


ENDING = ending


def start(n):
    return (1, 2 * 10 * n)


def read(input):
    n = input.int("n", 2, 100000)
    m = input.int("m", 1, min(n * (n - 1), 200000))
    input.newline()
    x = input.ints("x", n, 0, 10**9)
    out = [[] for _ in range(n + 1)]
    for a, b in input.graph(n, m, directed=True):
        out[a].append(b)
    return case(n, x=x, out=out)


def answer(game, n):
    return game.margin()
