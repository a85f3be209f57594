# Split a heap into two of different sizes, or take away two equal heaps. The position is the sorted heaps.
def moves(heaps):
    out = []
    for i, heap in enumerate(heaps):
        rest = heaps[:i] + heaps[i + 1 :]
        for part in range(1, (heap + 1) // 2):
            out.append(tuple(sorted(rest + (part, heap - part))))
        if i and heaps[i - 1] == heap:
            out.append(heaps[: i - 1] + heaps[i + 1 :])
    return out


def start(n):
    return (n,)


def read(input):
    return case(input.int("n", 1, 70))


def answer(game, n):
    return game.grundy()
