# Picking Leaves (Luogu P7864). A tree has the root 1. A move takes away one or more of its leaves, and
# a vertex that has lost all its children is a leaf from then on. Whoever cannot move loses. The answer
# is 1 if the first player wins, and 0 if not. The bound on the number of cases was not recalled.

from itertools import combinations

CASES = counted(1, 1000)


def moves(left, parent):
    inner = {parent[v] for v in left}
    leaves = [v for v in left if v not in inner]
    for count in range(1, len(leaves) + 1):
        for picked in combinations(leaves, count):
            yield tuple(v for v in left if v not in picked)


def start(n):
    return tuple(range(1, n + 1))


def read(input):
    n = input.int("n", 1, 10**6, total=10**6)
    input.newline()
    return case(n, parent=[0, 0] + input.parents("parent", n, ordered=False))


def answer(game, n):
    return 1 if game.wins() else 0
