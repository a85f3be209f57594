# Game with Marbles, easy version (Codeforces 1914E1). A move picks a colour of which both players
# have marbles: the mover discards one of them, and the other player all. When no such colour is
# left, the score is Alice's marbles less Bob's. Alice starts and wants it high, and Bob low.

PLAY = "score"
CASES = counted(1, 1000)


def moves(pos):
    mine, theirs = pos
    for i in range(len(mine)):
        if mine[i] and theirs[i]:
            yield (
                theirs[:i] + (0,) + theirs[i + 1 :],
                mine[:i] + (mine[i] - 1,) + mine[i + 1 :],
            )


def ending(pos):
    mine, theirs = pos
    return sum(mine) - sum(theirs)


ENDING = ending


def start(a, b):
    return (tuple(a), tuple(b))


def read(input):
    n = input.int("n", 2, 6)
    input.newline()
    a = input.ints("a", n, 1, 10**9)
    input.newline()
    return case(a, input.ints("b", n, 1, 10**9))


def answer(game, a, b):
    return game.margin()
