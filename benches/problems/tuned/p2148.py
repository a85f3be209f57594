# E&D (Luogu P2148, SDOI 2009). n piles stand in pairs: the first with the second, the third with
# the fourth, and so on. A move throws one pile away, and divides its partner into two piles, neither
# empty, which make the new pair. Whoever cannot move loses. The answer is whether the first player
# wins.

CASES = counted(1, 20)


def moves(pair):
    for kept in pair:
        for part in range(1, kept):
            yield (part, kept - part)


def start(piles):
    return split(*[(piles[i], piles[i + 1]) for i in range(0, len(piles), 2)])


def read(input):
    n = input.int("n", 2, 20000, step=2)
    input.newline()
    return case(input.ints("s", n, 1, 2 * 10**9))


def answer(game, piles):
    return "YES" if game.wins() else "NO"
