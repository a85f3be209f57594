# Black and White Chess (Luogu P2490). k pieces stand on a row of n cells, white and black in turn
# from the left. A move shifts 1 to d of the mover's pieces, each any distance, without meeting or
# passing another: the first player's white ones to the right, the second's black ones to the left.
# Whoever cannot move loses. The answer is the number of layouts that the first player wins.

from itertools import combinations, product


def moves(cells, player, d):
    choices = [[cell] for cell in cells]
    for i in range(player, len(cells), 2):
        if player == 0:
            choices[i] = range(cells[i], cells[i + 1])
        else:
            choices[i] = range(cells[i - 1] + 1, cells[i] + 1)
    for after in product(*choices):
        if 1 <= sum(a != b for a, b in zip(cells, after)) <= d:
            yield after


def read(input):
    n = input.int("n", 2, 10000)
    k = input.int("k", 2, min(n, 100), step=2)
    return case(n=n, k=k, d=input.int("d", 1, k))


def answer(game, n, k):
    return sum(game.wins(cells) for cells in combinations(range(n), k)) % (10**9 + 7)
