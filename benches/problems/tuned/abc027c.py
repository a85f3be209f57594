# Doubling Game (AtCoder ABC027 C). A number x starts as 1, and a move replaces it by 2x or 2x + 1.
# Whoever makes it greater than n loses. Takahashi starts, against Aoki.


def moves(x, n):
    for after in (2 * x, 2 * x + 1):
        yield LOSS if after > n else after


def read(input):
    return case(1, n=input.int("n", 1, 10**18))


def answer(game, x):
    return "Takahashi" if game.wins() else "Aoki"
