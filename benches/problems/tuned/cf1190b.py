# Tokitsukaze, CSL and Stone Game (Codeforces 1190B). A move takes one stone from one of n piles. A
# player loses who finds every pile empty, or after whose move two piles are equal, even if both are
# empty. The answer is "sjfnb" if the first player wins, and "cslnb" if not.


def moves(piles):
    for i in range(len(piles)):
        if piles[i] > 0:
            after = piles[:i] + (piles[i] - 1,) + piles[i + 1 :]
            yield LOSS if len(set(after)) < len(after) else after


def start(a):
    return tuple(a)


def read(input):
    n = input.int("n", 1, 100000)
    input.newline()
    return case(input.ints("a", n, 0, 10**9))


def answer(game, a):
    return "sjfnb" if game.wins() else "cslnb"
