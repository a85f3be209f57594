# Another Game (CSES 2208). A move picks one or more heaps that are not empty, and takes a coin from
# each. Whoever takes the last coin wins.

from itertools import product

CASES = counted(1, 200000)


def moves(heaps):
    for after in product(*[[x, x - 1] if x else [0] for x in heaps]):
        if after != heaps:
            yield after


def start(heaps):
    return tuple(heaps)


def read(input):
    n = input.int("n", 1, 200000, total=200000)
    input.newline()
    return case(input.ints("x", n, 1, 10**9))


def answer(game, heaps):
    return "first" if game.wins() else "second"
