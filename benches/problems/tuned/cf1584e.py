# Game with Stones (Codeforces 1584E). Bob plays alone on a row of piles. A move takes one stone from
# each of two neighbouring piles, neither empty; an empty pile keeps its place. He wins if he can
# take every stone. The answer is the number of stretches of the row on which he wins.

CASES = counted(1, 300000)


def moves(piles):
    if not any(piles):
        yield WIN
    for i in range(len(piles) - 1):
        if piles[i] > 0 and piles[i + 1] > 0:
            yield again(piles[:i] + (piles[i] - 1, piles[i + 1] - 1) + piles[i + 2 :])


def start(a):
    return tuple(a)


def read(input):
    n = input.int("n", 1, 300000, total=300000)
    input.newline()
    return case(input.ints("a", n, 0, 10**9))


def answer(game, a):
    n = len(a)
    return sum(game.wins(a[i:j]) for i in range(n) for j in range(i + 1, n + 1))
