# Beaver Game (Codeforces 78C). There are n logs of length m. A move gnaws a log into two or more
# equal parts, of a whole length of at least k. Timur starts, and whoever cannot move loses.


def moves(length, k):
    for parts in range(2, length + 1):
        if length % parts == 0 and length // parts >= k:
            yield split(*[length // parts] * parts)


def start(n, m):
    return split(*[m] * n)


def read(input):
    n, m = input.int("n", 1, 10**9), input.int("m", 1, 10**9)
    return case(n, m, k=input.int("k", 1, 10**9))


def answer(game, n, m):
    return "Timur" if game.wins() else "Marsel"
