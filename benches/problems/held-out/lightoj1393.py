# Crazy Calendar (LightOJ 1393). Each cell of a grid has some coins. A move takes one or more coins
# of a cell to the cell on its right, or to the cell below. Whoever cannot move loses.

CASES = counted(1, 50)


def moves(coins, columns):
    for i in range(len(coins)):
        targets = [i + 1] if (i + 1) % columns else []
        if i + columns < len(coins):
            targets.append(i + columns)
        for j in targets:
            for take in range(1, coins[i] + 1):
                after = list(coins)
                after[i] -= take
                after[j] += take
                yield tuple(after)


def start(grid):
    return tuple(x for row in grid for x in row)


def read(input):
    r = input.int("r", 1, 50000)
    c = input.int("c", 1, 50000 // r)
    return case(input.matrix("coins", r, c, 0, 10**9), columns=c)


def answer(game, grid):
    return f"Case {game.case}: " + ("win" if game.wins() else "lose")
