# Climbing the Hill (HDU 4315). People stand at different distances from the top of a hill, and the
# k-th nearest is the king. A move takes one of them any distance up, but not onto or past another.
# The top alone holds any number of people. Whoever takes the king there wins, and Alice starts. The
# statement does not bound the number of cases.

CASES = until_end(100)


def moves(places, k):
    for i in range(len(places)):
        highest = places[i - 1] + 1 if i > 0 and places[i - 1] > 0 else 0
        for place in range(highest, places[i]):
            if place == 0 and i == k - 1:
                yield WIN
            else:
                yield places[:i] + (place,) + places[i + 1 :]


def start(places):
    return tuple(places)


def read(input):
    n = input.int("n", 1, 1000)
    k = input.int("k", 1, n)
    input.newline()
    return case(input.ints("place", n, 1, 99999, distinct=True, sorted=True), k=k)


def answer(game, places):
    return "Alice" if game.wins() else "Bob"
