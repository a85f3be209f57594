# Mind Control (Codeforces 1290A). People take the first or the last number of a list in turn, and
# you are the m-th. Beforehand you may tell up to k of them which end to take. The answer is the
# greatest number that you can be sure of.

from itertools import product

CASES = counted(1, 1000)


def sure_of(a, orders):
    if not orders:
        return max(a[0], a[-1])
    rests = {"first": [a[1:]], "last": [a[:-1]], "free": [a[1:], a[:-1]]}
    return min(sure_of(rest, orders[1:]) for rest in rests[orders[0]])


def read(input):
    n = input.int("n", 1, 3500, total=3500)
    m, k = input.int("m", 1, n), input.int("k", 0, n - 1)
    input.newline()
    return case(input.ints("a", n, 1, 10**9), m, k)


def answer(game, a, m, k):
    plans = product(["first", "last", "free"], repeat=m - 1)
    return max(sure_of(a, plan) for plan in plans if m - 1 - plan.count("free") <= k)
