# Friends (HDU 5963). Each edge of a tree is marked 0 or 1. In a game with a given root, a move
# picks a vertex whose edge to its parent is 1, and flips every edge on its path to the root.
# Whoever cannot move loses, and the girls start. The line "0 x" asks who wins with the root x, and
# the line "1 x y z" marks the edge between x and y with z. A game leaves the marks as they were.

CASES = counted(1, 5)


def moves(pos, edges):
    root, marks = pos
    stack = [(root, [])]
    while stack:
        v, path = stack.pop()
        for i, (a, b) in enumerate(edges):
            if v in (a, b) and i not in path:
                longer = path + [i]
                stack.append((b if v == a else a, longer))
                if marks[i] == 1:
                    after = [1 - z if j in longer else z for j, z in enumerate(marks)]
                    yield (root, tuple(after))


def read(input):
    n = input.int("n", 1, 40000)
    m = input.int("m", 1, 40000)
    tree = input.tree(n, weights=(0, 1))
    edges = [(min(x, y), max(x, y)) for x, y, z in tree]
    place = {edge: i for i, edge in enumerate(edges)}
    operations = []
    for _ in range(m):
        kind = input.int("kind", 0, 1)
        x = input.int("x", 1, n)
        if kind == 0:
            operations.append((0, x, 0))
        else:
            y = input.int("y", 1, n)
            z = input.int("z", 0, 1)
            if (min(x, y), max(x, y)) not in place:
                fail("x and y must share an edge")
            operations.append((1, place[min(x, y), max(x, y)], z))
        input.newline()
    return case(edges=edges, marks=[z for x, y, z in tree], operations=operations)


def answer(game, marks, operations):
    marks = list(marks)
    rows = []
    for kind, x, z in operations:
        if kind == 0:
            rows.append("Girls win!" if game.wins(x, tuple(marks)) else "Boys win!")
        else:
            marks[x] = z
    return "\n".join(rows)
