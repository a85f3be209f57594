# Pocky Game (AtCoder AGC048 D). Piles of stones lie in a row. The first player takes one or more stones
# from the leftmost pile that is not empty, and the second from the rightmost. Whoever cannot move
# loses.

CASES = counted(1, 100)


def moves(piles, player):
    if not piles:
        return []
    if player == 0:
        return [piles[1:]] + [(left,) + piles[1:] for left in range(1, piles[0])]
    return [piles[:-1]] + [piles[:-1] + (left,) for left in range(1, piles[-1])]


def start(a):
    return tuple(a)


def read(input):
    n = input.int("n", 1, 100)
    input.newline()
    return case(input.ints("a", n, 1, 10**9))


def answer(game, a):
    return "First" if game.wins() else "Second"
