# HRPA (Luogu P6487). The first move takes 1 to n of n stones, and each later one from 1 to twice as
# many as the move before. Whoever takes the last stone wins. The answer is the least first move
# that wins.


def moves(pos):
    stones, most = pos
    return {take: (stones - take, 2 * take) for take in range(1, min(stones, most) + 1)}


def start(n):
    return (n, n)


def read(input):
    return case(input.int("n", 2, 10**15))


def answer(game, n):
    return min(take for take, _ in game.winning_moves())
