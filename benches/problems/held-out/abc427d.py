# The Simple Game (AtCoder ABC427 D). A piece starts on vertex 1 of a directed graph, where an edge
# leaves every vertex. Alice and Bob each move it along an edge k times, in turn. Alice wins if it
# ends on a vertex marked A, and Bob if on one marked B.

CASES = counted(1, 100000)


def moves(pos, k, marks, edges):
    at, made = pos
    if made == 2 * k:
        return [WIN if marks[at - 1] == "A" else LOSS]
    return [(v, made + 1) for u, v in edges if u == at]


def start():
    return (1, 0)


def read(input):
    n = input.int("n", 2, 200000, total=200000)
    m = input.int("m", n, min(200000, n * n), total=200000)
    k = input.int("k", 1, 10)
    input.newline()
    marks = input.word("s", n, n, "AB")
    edges = input.rows("edges", m, [(1, n), (1, n)], distinct=True)
    assert len({u for u, v in edges}) == n
    return case(k=k, marks=marks, edges=edges)


def answer(game):
    return "Alice" if game.wins() else "Bob"
