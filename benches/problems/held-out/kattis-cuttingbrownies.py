# Cutting Brownies (Kattis). A move cuts one piece in two, with whole sides. Harry's cuts divide the
# depth, and Vicky's the breadth. Whoever cannot cut loses. The input names who starts.

CASES = counted(1, 10)


def moves(pos, player, starter):
    b, d = pos
    if (player == 0) == (starter == "Harry"):
        return [split((b, x), (b, d - x)) for x in range(1, d)]
    return [split((x, d), (b - x, d)) for x in range(1, b)]


def read(input):
    b, d = input.int("b", 1, 500), input.int("d", 1, 500)
    return case(b, d, starter=input.choice("s", ["Harry", "Vicky"]))


def answer(game, b, d, starter):
    return starter + (" can win" if game.wins() else " cannot win")
