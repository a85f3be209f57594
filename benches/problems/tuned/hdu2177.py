# Taking Stones from Two Piles (HDU 2177). A move takes any stones from one pile, or the same number
# from both, and whoever takes the last wins. The answer is 0 for a loss, or 1 and the piles after
# each winning first move, the smaller first. A move from both piles is listed before the others.
# The rest is set here: the bound on the number of cases, that a move from the smaller pile comes
# before one from the greater, and that no pair is listed twice.

CASES = until("0 0", 100)


def moves(pos):
    a, b = pos
    both = [(a - k, b - k) for k in range(1, min(a, b) + 1)]
    return both + [(x, b) for x in range(a)] + [(a, y) for y in range(b)]


def read(input):
    a = input.int("a", 1, 10**6)
    b = input.int("b", a, 10**6)
    return case(a, b)


def answer(game, a, b):
    if not game.wins():
        return 0
    rows = ["1"]
    for x, y in moves((a, b)):
        row = f"{min(x, y)} {max(x, y)}"
        if not game.wins(x, y) and row not in rows:
            rows.append(row)
    return "\n".join(rows)
