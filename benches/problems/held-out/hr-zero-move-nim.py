# Zero-Move Nim (HackerRank). Nim, where a move may also take nothing from a pile that is not empty.
# That can be done once for each pile, by either player. Whoever cannot move loses.

CASES = counted(1, 500)


def moves(pos):
    stones, used = pos
    for left in range(stones):
        yield (left, used)
    if stones > 0 and not used:
        yield (stones, 1)


def start(piles):
    return split(*[(stones, 0) for stones in piles])


def read(input):
    n = input.int("n", 1, 100)
    input.newline()
    return case(input.ints("p", n, 1, 10**9))


def answer(game, piles):
    return "W" if game.wins() else "L"
