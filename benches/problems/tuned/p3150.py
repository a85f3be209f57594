# pb's Game 1 (Luogu P3150). The first player, pb, splits a number into two positive integers. From
# then on a move picks one of the two numbers that the opponent has just made, and splits that in the
# same way. Whoever cannot move loses. The second player is zs.

CASES = counted(1, 50)


def moves(offered):
    for number in offered:
        for part in range(1, number):
            yield (part, number - part)


def start(m):
    return (m,)


def read(input):
    return case(input.int("m", 1, 10**9))


def answer(game, m):
    return "pb wins" if game.wins() else "zs wins"
