# The Minima Game (Luogu P3507). A move takes one or more of the n cards on a table, and scores the
# least number among those taken. The game ends when no card is left. Each player wants the greatest
# lead over the other, and the answer is the first player's lead.

from itertools import combinations

PLAY = "score"


def moves(cards):
    for count in range(1, len(cards) + 1):
        for taken in combinations(range(len(cards)), count):
            rest = tuple(card for i, card in enumerate(cards) if i not in taken)
            yield gain(min(cards[i] for i in taken), rest)


def start(cards):
    return tuple(cards)


def read(input):
    n = input.int("n", 1, 1000000)
    input.newline()
    return case(input.ints("k", n, 1, 10**9))


def answer(game, cards):
    return game.margin()
