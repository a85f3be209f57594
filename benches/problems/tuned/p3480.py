# Pebbles (Luogu P3480). n piles stand in a row, and none is smaller than the one before it. A move
# takes any pebbles from one pile so that this stays true. Whoever cannot move loses. The answer is
# TAK if the first player wins, and NIE if not.

CASES = counted(1, 10)


def moves(piles):
    for i in range(len(piles)):
        for left in range(piles[i - 1] if i else 0, piles[i]):
            yield piles[:i] + (left,) + piles[i + 1 :]


def start(a):
    return tuple(a)


def read(input):
    n = input.int("n", 1, 1000)
    input.newline()
    return case(input.ints("a", n, 0, 10000, sorted=True))


def answer(game, a):
    return "TAK" if game.wins() else "NIE"
