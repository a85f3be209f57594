# The Game, easy version (Codeforces 2062E1). A move picks a vertex of a tree with the root 1, of
# greater weight than the one picked before, and deletes its subtree. Whoever cannot move wins. The
# answer is any first vertex that wins, or 0.

PLAY = "misere"
CASES = counted(1, 100000)


def subtree(v, edges):
    inside = {v}
    for parent, child in edges:
        if parent in inside:
            inside.add(child)
    return inside


def moves(pos, w, edges):
    left, last = pos
    results = {}
    for v in left:
        if w[v - 1] > last:
            gone = subtree(v, edges)
            results[v] = (tuple(u for u in left if u not in gone), w[v - 1])
    return results


def start(n):
    return (tuple(range(1, n + 1)), 0)


def read(input):
    n = input.int("n", 1, 400000, total=400000)
    input.newline()
    w = input.ints("w", n, 1, n)
    return case(n, w=w, edges=input.tree(n))


def answer(game, n):
    return game.winning_moves()[0][0] if game.wins() else 0


def checker(game, output, n):
    assert output.int("the vertex", 0, n) in (dict(game.winning_moves()) or [0])


CHECKER = checker
