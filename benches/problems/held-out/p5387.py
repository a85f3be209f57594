# Puppet dance (Luogu P5387). A move picks a number x of a list and a y from 1 to x, and replaces x
# with x xor y, which must be less than x. Whoever cannot move loses. The answer is how many lists
# of n numbers from 1 to m the first player wins, modulo 998244353.

from itertools import product


def moves(x):
    return [x ^ y for y in range(1, x + 1) if x ^ y < x]


def start(values):
    return split(*values)


def read(input):
    return case(n=input.int("n", 1, 10**18), m=input.int("m", 1, 10**6))


def answer(game, n, m):
    lists = product(range(1, m + 1), repeat=n)
    return sum(game.wins(values) for values in lists) % 998244353
