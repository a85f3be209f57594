# Colouring Game (Luogu P2594, ZJOI 2009). Coins lie in n rows and m columns, heads (H) or tails (T)
# up. A move flips a set of coins that is connected through their sides. One coin of the set must
# turn from tails to heads, and have none of the others below it or to its right. Whoever cannot
# move loses. The answer is -_- if the first player wins, and =_= if not.

from functools import cache

CASES = counted(1, 50)


@cache
def blocks(i, j):
    """The connected sets that hold (i, j), and no cell of a later row or column."""
    found = [((i, j),)]
    seen = set(found)
    for block in found:
        for r, c in block:
            for x, y in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= x <= i and 0 <= y <= j and (x, y) not in block:
                    grown = tuple(sorted(block + ((x, y),)))
                    if grown not in seen:
                        seen.add(grown)
                        found.append(grown)
    return found


def moves(grid):
    for i, row in enumerate(grid):
        for j, coin in enumerate(row):
            if coin == "T":
                for block in blocks(i, j):
                    after = [list(line) for line in grid]
                    for x, y in block:
                        after[x][y] = "H" if after[x][y] == "T" else "T"
                    yield tuple("".join(line) for line in after)


def start(grid):
    return tuple(grid)


def read(input):
    n = input.int("n", 1, 100)
    m = input.int("m", 1, 100)
    return case(input.grid("coins", n, m, "HT"))


def answer(game, grid):
    return "-_-" if game.wins() else "=_="
