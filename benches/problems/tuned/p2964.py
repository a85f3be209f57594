# A Coin Game (Luogu P2964, from USACO November 2009). A move takes coins from the top of a stack, and
# scores their values. The first move takes one or two, and each later one at least one and at most
# twice as many as the move before. The answer is the first player's score when no coin is left.

PLAY = "score"


def moves(pos, c):
    top, last = pos
    for take in range(1, min(2 * last, len(c) - top) + 1):
        yield gain(sum(c[top : top + take]), (top + take, take))


def start():
    return (0, 1)


def read(input):
    c = []
    for _ in range(input.int("n", 5, 2000)):
        input.newline()
        c.append(input.int("c", 1, 100000))
    return case(c=c)


def answer(game, c):
    return (sum(c) + game.margin()) // 2
