# Furlo and Rublo and Game (Codeforces 256C). A move shrinks a pile of x coins to y, where y < x and
# y is from the fourth root of x to its square root. Whoever cannot move loses, and Furlo starts.


def moves(x):
    for y in range(isqrt(x) + 1):
        if y < x <= y**4:
            yield y


def start(a):
    return split(*a)


def read(input):
    n = input.int("n", 1, 77777)
    input.newline()
    return case(input.ints("a", n, 1, 777777777777))


def answer(game, a):
    return "Furlo" if game.wins() else "Rublo"
