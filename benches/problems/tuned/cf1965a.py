# Everything Nim (Codeforces 1965A). A move picks a positive k, no more than the smallest pile that is
# not empty, and takes k stones from every pile that is not empty. Whoever cannot move loses, and
# Alice starts.

CASES = counted(1, 10000)


def moves(piles):
    if piles:
        for k in range(1, min(piles) + 1):
            yield tuple(pile - k for pile in piles if pile > k)


def start(a):
    return tuple(a)


def read(input):
    n = input.int("n", 1, 200000, total=200000)
    input.newline()
    return case(input.ints("a", n, 1, 10**9))


def answer(game, a):
    return "Alice" if game.wins() else "Bob"
