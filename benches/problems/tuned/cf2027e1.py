# Bit Game, easy version (Codeforces 2027E1). Pile i has x[i] stones and a limit a[i]. A move takes
# d stones from one pile, where 1 <= d <= a[i], and the pile's present size x has x & d == d.
# Whoever cannot move loses, and Alice starts.

CASES = counted(1, 1000)


def moves(pile):
    a, x = pile
    for d in range(1, a + 1):
        if x & d == d:
            yield (a, x - d)


def start(a, x):
    return split(*zip(a, x))


def read(input):
    n = input.int("n", 1, 10000, total=10000)
    input.newline()
    a = input.ints("a", n, 1, 2**30 - 1)
    input.newline()
    return case(a, input.ints("x", n, 1, 2**30 - 1))


def answer(game, a, x):
    return "Alice" if game.wins() else "Bob"
