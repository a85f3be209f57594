# Unfair Nim (AtCoder ABC172 F). A move takes any stones from one pile, and whoever cannot move
# loses. Before play, the second player may shift stones from the first pile to the second, but not
# all of them. The answer is the fewest that make him win, or -1.


def moves(pile):
    return list(range(pile))


def start(piles):
    return split(*piles)


def read(input):
    n = input.int("n", 2, 300)
    input.newline()
    return case(input.ints("a", n, 1, 10**12))


def answer(game, a):
    for shifted in range(a[0]):
        if not game.wins([a[0] - shifted, a[1] + shifted] + a[2:]):
            return shifted
    return -1
