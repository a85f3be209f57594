# Prime Gaming, hard version (Codeforces 2140E2). A move removes a pile whose place in the row is a
# good index, and the row closes up. Alice starts and wants the last pile large, and Bob wants it
# small. The answer is the sum of the last pile over all rows of n piles of 1 to m stones, modulo
# 10^9 + 7. The statement also bounds the sum of 2^n over the cases by 2^20.

from itertools import product

CASES = counted(1, 10000)
PLAY = "score"


def moves(piles, good):
    if len(piles) > 1:
        for i in good:
            if i <= len(piles):
                yield piles[: i - 1] + piles[i:]


def ending(piles, player):
    return piles[0] if player == 0 else -piles[0]


ENDING = ending


def read(input):
    n = input.int("n", 1, 20)
    m = input.int("m", 1, 10**6, total=10**6)
    input.newline()
    k = input.int("k", 1, n)
    input.newline()
    good = input.ints("c", k, 1, n, distinct=True, sorted=True)
    assert good[0] == 1
    return case(n=n, m=m, good=good)


def start(piles):
    return tuple(piles)


def answer(game, n, m):
    rows = product(range(1, m + 1), repeat=n)
    return sum(game.margin(piles) for piles in rows) % (10**9 + 7)
