# Playing Cubes (Codeforces 257B). There are n red cubes and m blue ones. A move puts any cube that is
# left at the end of a row, and Petya starts. When all are placed, Petya has a point for each pair of
# neighbours of one colour, and Vasya for each pair of two colours. Each wants the most points, and
# then the fewest for the other. The answer is Petya's points and Vasya's.

PLAY = "score"


def moves(pos, player):
    red, blue, last = pos
    for colour, after in (("r", (red - 1, blue)), ("b", (red, blue - 1))):
        if min(after) >= 0:
            if last == "":
                points = 0
            else:
                scorer = 0 if colour == last else 1
                points = 1 if scorer == player else -1
            yield gain(points, (*after, colour))


def start(n, m):
    return (n, m, "")


def read(input):
    return case(input.int("n", 1, 100000), input.int("m", 1, 100000))


def answer(game, n, m):
    pairs = n + m - 1
    petya = (pairs + game.margin()) // 2
    return [petya, pairs - petya]
