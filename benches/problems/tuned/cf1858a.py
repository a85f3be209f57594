# Buttons (Codeforces 1858A). Only the first player may press a of the buttons, only the second b
# others, and either the last c. A move presses a button not yet pressed, and whoever cannot move
# loses.

CASES = counted(1, 10000)


def moves(pos, player):
    a, b, c = pos
    if player == 0 and a > 0:
        yield (a - 1, b, c)
    if player == 1 and b > 0:
        yield (a, b - 1, c)
    if c > 0:
        yield (a, b, c - 1)


def read(input):
    return case(
        input.int("a", 1, 10**9), input.int("b", 1, 10**9), input.int("c", 1, 10**9)
    )


def answer(game, a, b, c):
    return "First" if game.wins() else "Second"
