# Gambling Nim (Codeforces 662A). Each of n cards falls with one of its two numbers up, at random,
# and Nim is played on those heaps. The answer is the first player's chance, as a fraction.

from itertools import product


def moves(n):
    return list(range(n))


def start(heaps):
    return split(*heaps)


def read(input):
    n = input.int("n", 1, 500000)
    return case(cards=input.rows("cards", n, [(0, 10**18), (0, 10**18)]))


def answer(game, cards):
    wins = sum(1 for heaps in product(*cards) if game.wins(heaps))
    common = gcd(wins, 2 ** len(cards))
    return f"{wins // common}/{2 ** len(cards) // common}"
