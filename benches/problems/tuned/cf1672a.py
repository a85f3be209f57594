# Log Chopping (Codeforces 1672A). A move chops a log into two of whole lengths. Whoever cannot
# move loses.

CASES = counted(1, 100)


def moves(n):
    return [split(x, n - x) for x in range(1, n)]


def start(a):
    return split(*a)


def read(input):
    n = input.int("n", 1, 50)
    input.newline()
    return case(input.ints("a", n, 1, 50))


def answer(game, a):
    return "errorgorn" if game.wins() else "maomao90"
