# Gambling (Codeforces 1038C). Each player has a list. A move takes a number from the mover's own
# list and scores it, or strikes one from the other's. Play ends when both lists are empty. The
# answer is the first player's score less the second's.

PLAY = "score"


def moves(pos):
    mine, theirs = pos
    for i in range(len(mine)):
        yield gain(mine[i], (theirs, mine[:i] + mine[i + 1 :]))
    for i in range(len(theirs)):
        yield (theirs[:i] + theirs[i + 1 :], mine)


def start(a, b):
    return (tuple(a), tuple(b))


def read(input):
    n = input.int("n", 1, 100000)
    input.newline()
    a = input.ints("a", n, 1, 10**6)
    input.newline()
    return case(a, input.ints("b", n, 1, 10**6))


def answer(game, a, b):
    return game.margin()
