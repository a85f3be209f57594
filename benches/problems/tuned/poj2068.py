# Nim (POJ 2068). Two teams of n sit alternately round a table, and move in that order. A move takes at
# least one stone from the heap, and at most the mover's own limit. The team that takes the last stone
# loses. The answer is 1 if the team that starts wins, and otherwise 0. The statement does not bound
# the number of cases.

CASES = until("0", 100)
PLAY = "misere"


def moves(pos, limits):
    stones, seat = pos
    for take in range(1, min(stones, limits[seat]) + 1):
        yield (stones - take, (seat + 1) % len(limits))


def start(stones):
    return (stones, 0)


def read(input):
    n = input.int("n", 1, 10)
    stones = input.int("s", 1, 2**13 - 1)
    return case(stones, limits=input.ints("m", 2 * n, 1, 16))


def answer(game, stones):
    return 1 if game.wins() else 0
