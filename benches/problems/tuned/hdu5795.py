# A Simple Nim (HDU 5795). A move takes any positive number of candies from one heap, or parts a heap
# into three that are not empty. Whoever takes the last candy wins.

CASES = counted(1, 100)


def moves(heap):
    yield from range(heap)
    for a in range(1, heap):
        for b in range(1, heap - a):
            yield split(a, b, heap - a - b)


def start(heaps):
    return split(*heaps)


def read(input):
    n = input.int("n", 1, 10**6)
    input.newline()
    return case(input.ints("s", n, 1, 10**9))


def answer(game, heaps):
    return "First player wins." if game.wins() else "Second player wins."
