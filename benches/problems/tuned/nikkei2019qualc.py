# Different Strokes (AtCoder Nikkei 2019 Qualifier C). A move eats one of n dishes, which scores
# a[i] for the first player and b[i] for the second. The answer is the first's score less the
# second's.

PLAY = "score"


def moves(dishes, player):
    return [
        gain(dish[player], dishes[:i] + dishes[i + 1 :])
        for i, dish in enumerate(dishes)
    ]


def start(dishes):
    return tuple(dishes)


def read(input):
    n = input.int("n", 1, 100000)
    return case(input.rows("dishes", n, [(1, 10**9), (1, 10**9)]))


def answer(game, dishes):
    return game.margin()
