# Distinct Numbers (AtCoder ARC137 C). A move replaces the greatest of some distinct numbers by a
# smaller one, which is not negative and not among them. Whoever cannot move loses, and Alice
# starts.


def moves(a):
    for x in range(a[-1]):
        if x not in a:
            yield tuple(sorted(a[:-1] + (x,)))


def start(a):
    return tuple(a)


def read(input):
    n = input.int("n", 2, 300000)
    input.newline()
    return case(input.ints("a", n, 0, 10**9, distinct=True, sorted=True))


def answer(game, a):
    return "Alice" if game.wins() else "Bob"
