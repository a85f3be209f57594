# Trip Shopping (Codeforces 2127C). In each of k rounds Ali picks i < j, and Bahamin rearranges
# a[i], a[j], b[i] and b[j] in any way. The answer is the final sum of |a[i] - b[i]|, which Ali
# wants small and Bahamin large.

from itertools import combinations, permutations

PLAY = "score"
CASES = counted(1, 10000)


def moves(pos):
    a, b, rounds, picked = pos
    if picked:
        i, j = picked
        for values in permutations([a[i], a[j], b[i], b[j]]):
            c, d = list(a), list(b)
            c[i], c[j], d[i], d[j] = values
            yield (tuple(c), tuple(d), rounds - 1, ())
    elif rounds > 0:
        for pair in combinations(range(len(a)), 2):
            yield (a, b, rounds, pair)


def cost(pos):
    return -sum(abs(x - y) for x, y in zip(pos[0], pos[1]))


ENDING = cost


def start(a, b, k):
    return (tuple(a), tuple(b), k, ())


def read(input):
    n = input.int("n", 2, 200000, total=200000)
    k = input.int("k", 1, n)
    input.newline()
    a = input.ints("a", n, 1, 10**9)
    input.newline()
    return case(a, input.ints("b", n, 1, 10**9), k)


def answer(game, a, b, k):
    return -game.margin()
