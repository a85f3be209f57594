# A Funny Game (POJ 2484). There are n coins in a ring. A move takes one coin, or two that were next to
# each other at the start. Whoever takes the last coin wins, and Alice starts. The statement does not
# bound the number of cases.

CASES = until("0", 1000)


def without(ring, i):
    return ring[:i] + "." + ring[i + 1 :]


def moves(ring):
    for i in range(len(ring)):
        if ring[i] == "o":
            after = without(ring, i)
            yield after
            j = (i + 1) % len(ring)
            if after[j] == "o":
                yield without(after, j)


def start(n):
    return "o" * n


def read(input):
    return case(input.int("n", 1, 10**6))


def answer(game, n):
    return "Alice" if game.wins() else "Bob"
