# Revenge of Nim (HDU 4994). A move takes any number of objects from the first heap that is not
# empty. Whoever takes the last object wins.

CASES = counted(1, 100)


def moves(heaps):
    if heaps:
        yield heaps[1:]
        for left in range(1, heaps[0]):
            yield (left,) + heaps[1:]


def start(heaps):
    return tuple(heaps)


def read(input):
    n = input.int("n", 1, 1000)
    input.newline()
    return case(input.ints("a", n, 1, 10**9))


def answer(game, heaps):
    return "Yes" if game.wins() else "No"
