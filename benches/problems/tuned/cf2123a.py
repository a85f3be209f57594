# Blackboard Game (Codeforces 2123A). A board has the numbers 0 to n - 1. In each round Alice erases a
# number a, and then Bob erases a number b such that a + b is 3 modulo 4. Whoever cannot move loses.

CASES = counted(1, 100)


def moves(pos, player):
    board, a = pos
    for x in board:
        rest = tuple(y for y in board if y != x)
        if player == 0:
            yield (rest, x)
        elif (a + x) % 4 == 3:
            yield (rest, -1)


def start(n):
    return (tuple(range(n)), -1)


def read(input):
    return case(input.int("n", 1, 100))


def answer(game, n):
    return "Alice" if game.wins() else "Bob"
