# I Love this Game! (POJ 1678). The players pick numbers from a pool in turn, and score them. The
# first pick is from a to b, and each later one exceeds the pick before it by a to b. A player who
# can pick must, and the game ends when one cannot. The answer is the first player's score less the
# second's, which the first wants great and the second small.

PLAY = "score"
CASES = counted(1, 20)


def moves(last, pool, a, b):
    for x in pool:
        if a <= x - last <= b:
            yield gain(x, x)


def read(input):
    n = input.int("n", 2, 10000)
    a = input.int("a", 1, 99)
    b = input.int("b", a + 1, 100)
    input.newline()
    return case(0, pool=input.ints("pool", n, -9999, 9999), a=a, b=b)


def answer(game, last):
    return game.margin()
