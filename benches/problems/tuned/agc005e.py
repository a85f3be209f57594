# Sugigma: The Showdown (AtCoder AGC005 E). A red tree and a blue tree share n vertices. In turn, the
# first player's piece, from x, stays or follows a red edge, and the second's, from y, stays or
# follows a blue one. Play ends when they meet. The first player wants many turns, and the second
# few. The answer is the number of turns, or -1 if play never ends.


def near(v, edges):
    return [v] + [a + b - v for a, b in edges if v in (a, b)]


def moves(pos, player, red, blue):
    x, y = pos
    if x == y:
        return []
    if player == 0:
        return [(v, y) for v in near(x, red)]
    return [(x, v) for v in near(y, blue)]


def ending(pos, player):
    return WIN if player else LOSS


ENDING = ending


def read(input):
    n = input.int("n", 2, 200000)
    x = input.int("x", 1, n)
    y = input.int("y", 1, n)
    assert x != y
    return case(x, y, red=input.tree(n), blue=input.tree(n))


def answer(game, x, y):
    turns = game.length()
    return -1 if turns is None else turns
