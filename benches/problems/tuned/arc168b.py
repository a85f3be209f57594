# Arbitrary Nim (AtCoder ARC168 B). A move takes 1 to k stones from one pile, and whoever cannot
# move loses. The answer is the greatest k for which the first player wins: 0 if there is none, and
# -1 if there is no greatest. Every k from the largest pile up gives the same game.


def moves(pos):
    stones, k = pos
    return [(stones - take, k) for take in range(1, min(stones, k) + 1)]


def start(a, k=1):
    return split(*[(stones, k) for stones in a])


def read(input):
    n = input.int("n", 1, 250000)
    input.newline()
    return case(input.ints("a", n, 1, 10**9))


def answer(game, a):
    if game.wins(a, max(a)):
        return -1
    return max((k for k in range(1, max(a)) if game.wins(a, k)), default=0)
