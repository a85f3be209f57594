# Georgia and Bob (POJ 1704). A move slides a piece to the left on a strip whose cells count from
# 1, onto or past no other. Whoever cannot move loses.

CASES = counted(1, 20)


def moves(pieces):
    for i, cell in enumerate(pieces):
        for to in range(pieces[i - 1] + 1 if i else 1, cell):
            yield pieces[:i] + (to,) + pieces[i + 1 :]


def start(p):
    return tuple(sorted(p))


def read(input):
    n = input.int("n", 1, 1000)
    input.newline()
    return case(input.ints("p", n, 1, 10000, distinct=True))


def answer(game, p):
    return "Georgia will win" if game.wins() else "Bob will win"
