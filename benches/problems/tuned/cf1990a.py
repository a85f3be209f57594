# Submission Bait (Codeforces 1990A). A number mx starts as 0. A move picks an element of the array
# that is at least mx, sets mx to it, and then sets the element to 0. Whoever cannot move loses. The
# answer is YES if Alice, who starts, wins.

CASES = counted(1, 1000)


def moves(pos):
    a, mx = pos
    for i, x in enumerate(a):
        if x >= mx:
            yield (a[:i] + (0,) + a[i + 1 :], x)


def start(a):
    return (tuple(a), 0)


def read(input):
    n = input.int("n", 2, 50)
    input.newline()
    return case(input.ints("a", n, 1, n))


def answer(game, a):
    return "YES" if game.wins() else "NO"
