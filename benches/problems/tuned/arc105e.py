# Keep Graph Disconnected (AtCoder ARC105 E). A graph is good if it has no loop, no edge twice, and
# no path from vertex 1 to vertex n. A move adds an edge to a good graph, and whoever makes it bad
# loses. The answer is First or Second.

CASES = counted(1, 100000)


def joined(n, edges):
    near = [[] for _ in range(n + 1)]
    for a, b in edges:
        near[a].append(b)
        near[b].append(a)
    seen, stack = {1}, [1]
    while stack:
        for v in near[stack.pop()]:
            if v not in seen:
                seen.add(v)
                stack.append(v)
    return n in seen


def moves(edges, n):
    for a in range(1, n + 1):
        for b in range(a + 1, n + 1):
            if (a, b) not in edges:
                after = tuple(sorted(edges + ((a, b),)))
                if not joined(n, after):
                    yield after


def start(edges):
    return tuple(sorted((min(a, b), max(a, b)) for a, b in edges))


def read(input):
    n = input.int("n", 2, 100000, total=200000)
    m = input.int("m", 0, min(100000, n * (n - 1) // 2), total=200000)
    edges = input.graph(n, m)
    if joined(n, edges):
        fail("1 and n must not be connected")
    return case(edges, n=n)


def answer(game, edges):
    return "First" if game.wins() else "Second"
