# Take 2i stones from one of two heaps, throw i away, and put i on the other heap; no move loses. Count the lost pairs
# of heaps up to n.
def moves(pos):
    a, b = pos
    for i in range(1, a // 2 + 1):
        yield (a - 2 * i, b + i)
    for i in range(1, b // 2 + 1):
        yield (a + i, b - 2 * i)


def read(input):
    return case(n=input.int("n", 0, 2000))


def answer(game, n):
    return sum(not game.wins(a, b) for a in range(n + 1) for b in range(n + 1))
