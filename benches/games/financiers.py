# One player takes papers from the left of a row and the other from the right, and each scores their sum. Take as many
# as the opponent just took, or one more; the first move takes one or two. Play ends when too few are left. The margin.
from itertools import accumulate

PLAY = "score"


def moves(pos, player, prefix=(0,)):
    l, r, last = pos
    for k in (last, last + 1):
        if k <= r - l:
            if player == 0:
                yield gain(prefix[l + k] - prefix[l], (l + k, r, k))
            else:
                yield gain(prefix[r] - prefix[r - k], (l, r - k, k))


def start(n):
    return (0, n, 1)


def read(input):
    n = input.int("n", 1, 4000)
    input.newline()
    papers = input.ints("a", n, -(10**5), 10**5)
    return case(n, prefix=[0] + list(accumulate(papers)))
