# MEX Game 2, hard version (Codeforces 1943E2). A list has f[i] copies of each i from 0 to m.
# Alice moves one number to her own list, and Bob deletes up to k, until none is left. Alice wants
# the mex of her list high, and Bob wants it low.

PLAY = "score"
CASES = counted(1, 100000)


def deletions(f, k):
    if not f:
        return [()]
    return [
        (f[0] - count,) + rest
        for count in range(min(f[0], k) + 1)
        for rest in deletions(f[1:], k - count)
    ]


def moves(pos, player, k):
    f, taken = pos
    if not any(f):
        return []
    if player == 1:
        return [(after, taken) for after in deletions(f, k)]
    return [
        (f[:i] + (f[i] - 1,) + f[i + 1 :], tuple(sorted({i, *taken})))
        for i in range(len(f))
        if f[i]
    ]


def ending(pos, player):
    return -mex(pos[1]) if player else mex(pos[1])


ENDING = ending


def start(f):
    return (tuple(f), ())


def read(input):
    m, k = input.int("m", 1, 200000, total=200000), input.int("k", 1, 10**9)
    input.newline()
    return case(input.ints("f", m + 1, 1, 10**9), k=k)


def answer(game, f):
    return game.margin()
