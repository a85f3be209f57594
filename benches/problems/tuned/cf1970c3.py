# Game on Tree, hard version (Codeforces 1970C3). A stone starts at a vertex of a tree. A move takes it
# to a neighbour where it has not been. Whoever cannot move loses, and Ron starts. The answer has the
# winner of each of t rounds, which differ in their first vertex.


def moves(pos, near):
    v, seen = pos
    for u in near[v]:
        if u not in seen:
            yield (u, tuple(sorted(seen + (u,))))


def start(v):
    return (v, (v,))


def read(input):
    n = input.int("n", 2, 200000)
    t = input.int("t", 1, n)
    near = [[] for _ in range(n + 1)]
    for u, v in input.tree(n):
        near[u].append(v)
        near[v].append(u)
    return case(near=near, rounds=input.ints("start", t, 1, n))


def answer(game, rounds):
    return "\n".join("Ron" if game.wins(v) else "Hermione" for v in rounds)
