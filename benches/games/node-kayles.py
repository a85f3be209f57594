# Node Kayles: remove a vertex of a graph with all its neighbours; no move loses. A position is the bit mask of the
# vertices left. The Grundy value.
def moves(left, near=()):
    return [left & ~near[v] for v in range(len(near)) if left >> v & 1]


def start(n):
    return (1 << n) - 1


def read(input):
    n = input.int("n", 2, 60)
    m = input.int("m", 0, n * (n - 1) // 2)
    near = [1 << v for v in range(n)]
    for a, b in input.graph(n, m):
        near[a - 1] |= 1 << b - 1
        near[b - 1] |= 1 << a - 1
    return case(n, near=near)


def answer(game, n):
    return game.grundy()
