# Taking Stones from m Piles (HDU 2176). A move takes any stones from one pile, and whoever takes
# the last wins. The answer is No, or Yes and each winning first move, as a pile's size before and
# after, in the order of the piles. The bounds on a pile and on the number of cases are set here.

CASES = until("0", 10)


def moves(pile):
    return list(range(pile))


def start(piles):
    return split(*piles)


def read(input):
    m = input.int("m", 1, 200000)
    input.newline()
    return case(input.ints("piles", m, 1, 10**6))


def answer(game, piles):
    if not game.wins():
        return "No"
    rows = ["Yes"]
    for i, pile in enumerate(piles):
        for left in range(pile):
            if not game.wins(piles[:i] + [left] + piles[i + 1 :]):
                rows.append(f"{pile} {left}")
    return "\n".join(rows)
