# Coins lie on distinct cells of a strip. Move one to any free cell to its left; whoever makes the last move loses.
# A position is the bit mask of the coins. For each start, who wins.
PLAY = "misere"
CASES = counted(1, 100)


def moves(coins):
    for i in range(coins.bit_length()):
        if coins >> i & 1:
            for j in range(i):
                if not coins >> j & 1:
                    yield coins ^ 1 << i ^ 1 << j


def read(input):
    n = input.int("n", 1, 10)
    return case(sum(1 << cell for cell in input.ints("cell", n, 0, 59, distinct=True)))
