# Zero-One (Codeforces 135C). A move removes a card from a row of binary digits, until two are
# left. The first player wants their number low, and the second high. The answer is every result
# of best play over the ways to fill in the question marks, in order.

from itertools import product

PLAY = "score"


def moves(s, player):
    return [s[:i] + s[i + 1 :] for i in range(len(s))] if len(s) > 2 else []


def ending(s, player):
    return int(s, 2) if player else -int(s, 2)


ENDING = ending


def read(input):
    return case(input.word("s", 2, 100000, "01?"))


def answer(game, s):
    fillings = product(*["01" if c == "?" else c for c in s])
    results = {-game.margin("".join(cards)) for cards in fillings}
    return "\n".join(f"{result:02b}" for result in sorted(results))
