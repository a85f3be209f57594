# Games on DAG (AtCoder AGC016 F). Every edge of a graph leads to a higher vertex. Two pieces start on
# vertices 1 and 2, and a move takes one along an edge; they may share a vertex. Whoever cannot move
# loses. The answer is the number of subsets of the edges on which the first player wins.

from itertools import combinations


def moves(pos):
    a, b, edges = pos
    for x, y in edges:
        if x == a:
            yield (y, b, edges)
        if x == b:
            yield (a, y, edges)


def start(edges):
    return (1, 2, tuple(edges))


def read(input):
    n = input.int("n", 2, 15)
    m = input.int("m", 1, n * (n - 1) // 2)
    edges = input.rows("edges", m, [(1, n), (1, n)], distinct=True)
    assert all(x < y for x, y in edges)
    return case(edges)


def answer(game, edges):
    wins = 0
    for size in range(len(edges) + 1):
        wins += sum(game.wins(kept) for kept in combinations(edges, size))
    return wins % (10**9 + 7)
