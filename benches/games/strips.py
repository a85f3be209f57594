# Take any number of items from one end of a row, and score their sum.
PLAY = "score"


def moves(pos, sums=(0,)):
    left, right = pos
    for cut in range(left + 1, right + 1):
        yield gain(sums[cut] - sums[left], (cut, right))
    for cut in range(left + 1, right):
        yield gain(sums[right] - sums[cut], (left, cut))


def start(n):
    return (0, n)


def read(input):
    n = input.int("n", 1, 2000)
    input.newline()
    sums = [0]
    for x in input.ints("x", n, -1000, 1000):
        sums.append(sums[-1] + x)
    return case(n, sums=sums)
