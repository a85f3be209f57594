# Game of Sum (UVa 10891). A move takes one or more numbers from one end of a row. The answer is the
# first player's sum less the second's. The statement bounds neither the numbers nor the cases, so
# this file does.

CASES = until("0", 100)
PLAY = "score"


def moves(pos, a):
    i, j = pos
    for take in range(1, j - i + 1):
        yield gain(sum(a[i : i + take]), (i + take, j))
        yield gain(sum(a[j - take : j]), (i, j - take))


def start(n):
    return (0, n)


def read(input):
    n = input.int("n", 1, 100)
    input.newline()
    return case(n, a=input.ints("a", n, -10000, 10000))


def answer(game, n):
    return game.margin()
