# World is Mine (Codeforces 1987D). Alice and Bob eat one cake a turn, and Alice starts. Hers must be
# tastier than all that she has eaten, and his may be any. The game ends when the mover has no cake to
# eat. The answer is the number that Alice eats, which she wants great and Bob small.

PLAY = "score"
CASES = counted(1, 500)


def moves(pos, player):
    cakes, tastiest = pos
    for i in range(len(cakes)):
        rest = cakes[:i] + cakes[i + 1 :]
        if player == 1:
            yield (rest, tastiest)
        elif cakes[i] > tastiest:
            yield gain(1, (rest, cakes[i]))


def start(a):
    return (tuple(sorted(a)), 0)


def read(input):
    n = input.int("n", 1, 5000, total=5000)
    input.newline()
    return case(input.ints("a", n, 1, n))


def answer(game, a):
    return game.margin()
