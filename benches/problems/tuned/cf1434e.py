# Convex Game (Codeforces 1434E). Each of n games has an increasing sequence. A move picks, in one
# game, an element to the right of the last one picked there. From the third pick of a game on, the
# step up from the last pick must be greater than the step before. Whoever cannot move loses. The
# answer is YES if the first player wins.


def moves(pos, sequences):
    which, before, last = pos
    a = sequences[which]
    for i in range(last + 1, len(a)):
        if before == -1 or a[i] - a[last] > a[last] - a[before]:
            yield (which, last, i)


def start(n):
    return split(*[(which, -1, -1) for which in range(n)])


def read(input):
    n = input.int("n", 1, 1000)
    input.newline()
    sequences = []
    for _ in range(n):
        m = input.int("m", 1, 100000, total=100000)
        input.newline()
        sequences.append(input.ints("a", m, 1, 100000, distinct=True, sorted=True))
        input.newline()
    return case(n, sequences=sequences)


def answer(game, n):
    return "YES" if game.wins() else "NO"
