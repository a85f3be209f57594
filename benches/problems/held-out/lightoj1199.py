# Partitioning Game (LightOJ 1199). A move divides a pile into two piles of different sizes. Alice
# starts, and whoever cannot move loses.

CASES = counted(1, 100)


def moves(n):
    return [split(a, n - a) for a in range(1, n) if a != n - a]


def start(piles):
    return split(*piles)


def read(input):
    n = input.int("n", 1, 100)
    input.newline()
    return case(input.ints("piles", n, 1, 10000))


def answer(game, piles):
    return f"Case {game.case}: " + ("Alice" if game.wins() else "Bob")
