# Bit Game, hard version (Codeforces 2027E2). Pile i has a limit a[i]. A move takes d stones from
# one pile, where 1 <= d <= a[i], and the pile's present size x has x & d == d. Whoever cannot move
# loses, and Alice starts. Pile i may begin with any size from 1 to b[i]. The answer is the number of
# such games that Bob wins, modulo 10^9 + 7.

from itertools import product

CASES = counted(1, 1000)


def moves(pile):
    a, x = pile
    for d in range(1, a + 1):
        if x & d == d:
            yield (a, x - d)


def start(a, x):
    return split(*zip(a, x))


def read(input):
    n = input.int("n", 1, 10000, total=10000)
    input.newline()
    a = input.ints("a", n, 1, 2**30 - 1)
    input.newline()
    return case(a, input.ints("b", n, 1, 2**30 - 1))


def answer(game, a, b):
    games = product(*[range(1, most + 1) for most in b])
    return sum(1 for x in games if not game.wins(a, x)) % (10**9 + 7)
