# Permutation game (HackerRank). A move removes one number from a permutation. Whoever leaves an
# increasing sequence wins. Alice starts, and the permutation is not increasing at first.

CASES = counted(1, 100)


def moves(p):
    if list(p) == sorted(p):
        return []
    return [p[:i] + p[i + 1 :] for i in range(len(p))]


def start(p):
    return tuple(p)


def read(input):
    n = input.int("n", 2, 15)
    input.newline()
    p = input.permutation("p", n)
    assert p != sorted(p)
    return case(p)


def answer(game, p):
    return "Alice" if game.wins() else "Bob"
