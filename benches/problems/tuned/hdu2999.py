# Stone Game, Why are you always there? (HDU 2999). Stones lie in a row. A move takes stones that were
# next to each other at the start, and their count must be in a given set. Whoever cannot move loses.
# A case asks about several lengths of the row, and the answer for each is the winner, 1 or 2. The
# statement bounds neither the members of the set nor the number of cases.

CASES = until_end(5)


def moves(n, amounts):
    for take in amounts:
        for left in range(n - take + 1):
            yield split(left, n - take - left)


def read(input):
    n = input.int("n", 1, 100)
    input.newline()
    amounts = input.ints("f", n, 1, 1000)
    input.newline()
    lengths = []
    for _ in range(input.int("m", 1, 1000)):
        input.newline()
        lengths.append(input.int("k", 1, 1000))
    return case(amounts=amounts, lengths=lengths)


def answer(game, lengths):
    return "\n".join("1" if game.wins(k) else "2" for k in lengths)
