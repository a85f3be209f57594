# Everyone Praises the South (Luogu P4101, HEOI 2014). There are n piles of one stone each. A move
# merges two piles into one of at most m stones, and whoever cannot move loses. The answer is 0 if
# the first player wins, and else 1.

CASES = counted(1, 100)


def moves(piles, m):
    for i in range(len(piles)):
        for j in range(i + 1, len(piles)):
            if piles[i] + piles[j] <= m:
                rest = piles[:i] + piles[i + 1 : j] + piles[j + 1 :]
                yield tuple(sorted(rest + (piles[i] + piles[j],)))


def start(n):
    return (1,) * n


def read(input):
    n = input.int("n", 1, 10**9)
    m = input.int("m", 1, 10**9)
    return case(n, m=m)


def answer(game, n):
    return 0 if game.wins() else 1
