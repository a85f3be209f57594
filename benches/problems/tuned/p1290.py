# Euclid's Game (Luogu P1290). A move takes a positive multiple of the lesser of two numbers from the
# greater, which may not go below 0. Whoever makes a 0 wins, and Stan starts.

CASES = counted(1, 6)


def moves(pos):
    lesser, greater = sorted(pos)
    if lesser == 0:
        return []
    return [(lesser, greater - k * lesser) for k in range(1, greater // lesser + 1)]


def read(input):
    return case(input.int("m", 1, 2**31 - 1), input.int("n", 1, 2**31 - 1))


def answer(game, m, n):
    return "Stan wins" if game.wins() else "Ollie wins"
