# Apples in Boxes (Codeforces 2107B). A move takes one apple from one of n boxes. A player loses who
# finds every box empty, or after whose move the fullest box has over k apples more than the emptiest.
# Tom starts, against Jerry.

CASES = counted(1, 10000)


def moves(a, k):
    for i in range(len(a)):
        if a[i] > 0:
            after = a[:i] + (a[i] - 1,) + a[i + 1 :]
            yield LOSS if max(after) - min(after) > k else after


def start(a):
    return tuple(a)


def read(input):
    n = input.int("n", 2, 100000, total=100000)
    k = input.int("k", 1, 10**9)
    input.newline()
    return case(input.ints("a", n, 1, 10**9), k=k)


def answer(game, a):
    return "Tom" if game.wins() else "Jerry"
