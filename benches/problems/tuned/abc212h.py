# Nim Counting (AtCoder ABC212 H). A move takes any stones from one heap, and whoever cannot move
# loses. The answer is the number of rows of 1 to n heaps, each of a size in the list A, that the
# first player wins, modulo 998244353.

from itertools import product


def moves(heap):
    return list(range(heap))


def start(heaps):
    return split(*heaps)


def read(input):
    n = input.int("n", 1, 200000)
    k = input.int("k", 1, 2**16 - 1)
    input.newline()
    return case(n=n, sizes=input.ints("A", k, 1, 2**16 - 1, distinct=True))


def answer(game, n, sizes):
    count = 0
    for m in range(1, n + 1):
        for heaps in product(sizes, repeat=m):
            if game.wins(heaps):
                count += 1
    return count % 998244353
