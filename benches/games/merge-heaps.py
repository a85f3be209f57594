# Take one stone from a heap, or merge two heaps; no move loses. The position is the sorted heaps. The Grundy value.
def moves(heaps):
    for i, a in enumerate(heaps):
        rest = heaps[:i] + heaps[i + 1 :]
        yield tuple(sorted(rest + (a - 1,))) if a > 1 else rest
        for j in range(i, len(rest)):
            yield tuple(sorted(rest[:j] + rest[j + 1 :] + (a + rest[j],)))


def read(input):
    n = input.int("n", 1, 10)
    input.newline()
    return case(tuple(sorted(input.ints("heap", n, 1, 50))))


def answer(game, heaps):
    return game.grundy()
