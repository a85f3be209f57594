# Cutting Game (POJ 2311). A sheet has w by h cells. A move cuts one piece in two along a line of the
# grid. Whoever cuts off a single cell wins. The statement does not bound the number of cases.

CASES = until_end(1000)


def moves(piece):
    w, h = piece
    cuts = [((x, h), (w - x, h)) for x in range(1, w)]
    cuts += [((w, y), (w, h - y)) for y in range(1, h)]
    for a, b in cuts:
        yield WIN if (1, 1) in (a, b) else split(a, b)


def read(input):
    return case(input.int("w", 2, 200), input.int("h", 2, 200))


def answer(game, w, h):
    return "WIN" if game.wins() else "LOSE"
