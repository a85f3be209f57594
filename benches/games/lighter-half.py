# Cut a row of weights in two, and score the lighter part, or the left one in a tie. Play goes on with the other part,
# until one weight is left. The margin.
from itertools import accumulate

PLAY = "score"


def moves(pos, sums=(0,)):
    i, j = pos
    for k in range(i + 1, j):
        left, right = sums[k] - sums[i], sums[j] - sums[k]
        yield gain(left, (k, j)) if left <= right else gain(right, (i, k))


def read(input):
    n = input.int("n", 1, 2000)
    input.newline()
    return case(0, n, sums=[0, *accumulate(input.ints("weight", n, 1, 10**5))])
