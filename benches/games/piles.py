# Take the first x piles of a row and score them, where x is at most twice the most that was taken so far.
PLAY = "score"


def moves(pos, sums=(0,)):
    at, most = pos
    return [
        gain(sums[at + x] - sums[at], (at + x, max(most, x)))
        for x in range(1, min(2 * most, len(sums) - 1 - at) + 1)
    ]


def start():
    return (0, 1)


def read(input):
    n = input.int("n", 1, 3000)
    input.newline()
    sums = [0]
    for pile in input.ints("pile", n, 1, 10000):
        sums.append(sums[-1] + pile)
    return case(sums=sums)
