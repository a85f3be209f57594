# Stone Game II (LeetCode 1140). A move takes the first x piles that are left, for an x from 1 to
# 2m, and m becomes the greater of m and x. At first m is 1. The answer is how many stones the first
# player gets. LeetCode has no input format, so this file sets one: n and the piles.

PLAY = "score"


def moves(pos, piles):
    i, m = pos
    for x in range(1, min(2 * m, len(piles) - i) + 1):
        yield gain(sum(piles[i : i + x]), (i + x, max(m, x)))


def start():
    return (0, 1)


def read(input):
    n = input.int("n", 1, 100)
    input.newline()
    return case(piles=input.ints("piles", n, 1, 10000))


def answer(game, piles):
    return (sum(piles) + game.margin()) // 2
