# gems gems gems (HDU 6199). The players take gems from the left of a row. Alice first takes 1 or 2.
# After a take of k, the next is of k or k + 1. The game ends when the mover cannot take that many.
# The answer is Alice's total value less Bob's.

CASES = counted(1, 10)
PLAY = "score"


def moves(pos, values):
    i, k = pos
    for take in (k, k + 1):
        if i + take <= len(values):
            yield gain(sum(values[i : i + take]), (i + take, take))


def start():
    return (0, 1)


def read(input):
    n = input.int("n", 1, 20000)
    input.newline()
    return case(values=input.ints("v", n, -100000, 100000))


def answer(game):
    return game.margin()
