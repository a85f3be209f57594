# The Other Side of the Moon (Luogu P8347). A move deletes a vertex of a tree, and keeps one of
# the parts that are left. Whoever leaves a single vertex loses.

CASES = counted(1, 5)


def part(edges, v):
    reached, size = {v}, 0
    while size < len(reached):
        size = len(reached)
        for edge in edges:
            if not reached.isdisjoint(edge):
                reached.update(edge)
    return tuple(edge for edge in edges if edge[0] in reached)


def moves(edges):
    for edge in edges:
        for deleted, neighbour in (edge, edge[::-1]):
            kept = part([e for e in edges if deleted not in e], neighbour)
            yield kept if kept else LOSS


def start(edges):
    return tuple(edges)


def read(input):
    return case(input.tree(input.int("n", 2, 100000)))


def answer(game, edges):
    return "Hifuu" if game.wins() else "Luna"
