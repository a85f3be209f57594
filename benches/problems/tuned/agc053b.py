# Taking the Middle (AtCoder AGC053 B). There are 2n cards in a row, each with a value. In each of n
# rounds Takahashi takes any card, and then Aoki must take the middle one of those that are left.
# The answer is the greatest sum that Takahashi can take.

PLAY = "score"


def moves(cards, player):
    if player == 0:
        for i, value in enumerate(cards):
            yield gain(value, cards[:i] + cards[i + 1 :])
    else:
        middle = len(cards) // 2
        yield cards[:middle] + cards[middle + 1 :]


def start(values):
    return tuple(values)


def read(input):
    n = input.int("n", 1, 200000)
    input.newline()
    return case(input.ints("V", 2 * n, 0, 10**9))


def answer(game, values):
    return game.margin()
