# The Game (SPOJ QCJ3). Coins lie on squares 1 to s of a strip that begins at square 0. A move takes
# one coin to any square on its left. Tom starts, and whoever cannot move loses. The statement's
# bounds are not recalled, so this file sets them.

CASES = counted(1, 100)


def moves(coins):
    for i in range(len(coins)):
        if coins[i] > 0:
            for j in range(i):
                after = list(coins)
                after[i] -= 1
                after[j] += 1
                yield tuple(after)


def start(coins):
    return (0,) + tuple(coins)


def read(input):
    s = input.int("s", 1, 1000)
    input.newline()
    return case(input.ints("coins", s, 0, 1000))


def answer(game, coins):
    return "Tom Wins" if game.wins() else "Hanks Wins"
