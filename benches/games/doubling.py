# Take at most twice what the opponent took. Count the lost positions (heap, limit) up to n.
def moves(pos):
    heap, limit = pos
    return [
        (heap - take, min(2 * take, heap - take))
        for take in range(1, min(heap, limit) + 1)
    ]


def read(input):
    return case(n=input.int("n", 1, 5000))


def answer(game, n):
    return sum(
        1
        for heap in range(n + 1)
        for limit in range(heap + 1)
        if not game.wins(heap, limit)
    )
