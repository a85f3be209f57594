# Game on Tree, medium version (Codeforces 1970C2). A stone starts at a vertex of a tree. A move takes
# it to a neighbour where it has not been. Whoever cannot move loses, and Ron starts. The number of
# rounds, t, is always 1.


def moves(pos, near):
    v, seen = pos
    for u in near[v]:
        if u not in seen:
            yield (u, tuple(sorted(seen + (u,))))


def start(v):
    return (v, (v,))


def read(input):
    n = input.int("n", 2, 200000)
    input.int("t", 1, 1)
    near = [[] for _ in range(n + 1)]
    for u, v in input.tree(n):
        near[u].append(v)
        near[v].append(u)
    return case(input.int("start", 1, n), near=near)


def answer(game, v):
    return "Ron" if game.wins() else "Hermione"
