# Take the card at either end of either of two rows, and score it.
PLAY = "score"


def moves(pos, a=(), b=()):
    i, j, k, l = pos
    if i < j:
        yield gain(a[i], (i + 1, j, k, l))
        yield gain(a[j - 1], (i, j - 1, k, l))
    if k < l:
        yield gain(b[k], (i, j, k + 1, l))
        yield gain(b[l - 1], (i, j, k, l - 1))


def start(n):
    return (0, n, 0, n)


def read(input):
    n = input.int("n", 1, 64)
    input.newline()
    a = input.ints("a", n, 1, 10000)
    input.newline()
    return case(n, a=a, b=input.ints("b", n, 1, 10000))
