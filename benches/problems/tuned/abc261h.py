# Game on Graph (AtCoder ABC261 Ex). A piece starts at v, and a move takes it along a directed edge.
# The game ends when it cannot move. Takahashi, who starts, wants the game to end, and then the
# least sum of weights. Aoki wants it endless, and else the greatest sum. The answer is that sum, or
# INFINITY. Here a game counts as endless after 2n moves, when a position must have recurred.

PLAY = "score"
ENDLESS = 10**18


def moves(pos, player, edges):
    v, turns = pos
    if turns > 0:
        for a, b, weight in edges:
            if a == v:
                yield gain(-weight if player == 0 else weight, (b, turns - 1))


def ending(pos, player):
    if pos[1] > 0:
        return 0
    return -ENDLESS if player == 0 else ENDLESS


ENDING = ending


def read(input):
    n = input.int("n", 1, 200000)
    m = input.int("m", 0, min(200000, n * (n - 1)))
    v = input.int("v", 1, n)
    return case(v, 2 * n, edges=input.graph(n, m, directed=True, weights=(0, 10**9)))


def answer(game, v, turns):
    total = -game.margin()
    return "INFINITY" if total >= ENDLESS else total
