# Knights on an n by n board each leap towards the corner; move any one. Count the cells of each Grundy value.
def moves(pos, n=8):
    x, y = pos
    leaps = [(x - 2, y + 1), (x - 2, y - 1), (x - 1, y - 2), (x + 1, y - 2)]
    return [(a, b) for a, b in leaps if 0 <= a < n and 0 <= b < n]


def read(input):
    return case(0, 0, n=input.int("n", 1, 3000))


def answer(game, x, y, n):
    counts = [0] * 5
    for a in range(n):
        for b in range(n):
            counts[game.grundy(a, b)] += 1
    return counts
