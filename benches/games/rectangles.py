# Cut a rectangle in two along a grid line, so that neither part is a square. The Grundy value.
def moves(pos):
    w, h = pos
    for x in range(1, w):
        if x != h and w - x != h:
            yield split((x, h), (w - x, h))
    for y in range(1, h):
        if y != w and h - y != w:
            yield split((w, y), (w, h - y))


def read(input):
    return case(input.int("w", 1, 1000), input.int("h", 1, 1000))


def answer(game, w, h):
    return game.grundy()
