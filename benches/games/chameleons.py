# There are beads of three colours. Trade i beads each of two colours for i of the third, where i is at most k; no move
# loses. The Grundy value.
def moves(pos, k=3):
    a, b, c = pos
    for i in range(1, k + 1):
        if a >= i and b >= i:
            yield (a - i, b - i, c + i)
        if a >= i and c >= i:
            yield (a - i, b + i, c - i)
        if b >= i and c >= i:
            yield (a + i, b - i, c - i)


def read(input):
    a, b, c = input.ints("beads", 3, 0, 250)
    return case(a, b, c, k=input.int("k", 1, 20))


def answer(game, a, b, c):
    return game.grundy()
