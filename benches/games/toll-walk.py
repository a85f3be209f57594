# A token goes from the top left of a grid to the bottom right, one cell right, down or diagonally a turn. The mover
# scores a[r] * b[c] % 201 - 100 for landing on row r and column c. The margin.
PLAY = "score"


def moves(pos, a=(1,), b=(1,)):
    r, c = pos
    for y, x in ((r, c + 1), (r + 1, c), (r + 1, c + 1)):
        if y < len(a) and x < len(b):
            yield gain(a[y] * b[x] % 201 - 100, (y, x))


def read(input):
    h = input.int("h", 1, 5000)
    w = input.int("w", 1, 5000)
    input.newline()
    a = input.ints("a", h, 1, 10000)
    input.newline()
    return case(0, 0, a=a, b=input.ints("b", w, 1, 10000))
