# Anna and the Valentine's Day Gift (Codeforces 1931E). Anna, who starts, reverses the digits of one
# number of a list, which drops any leading zeros. Sasha replaces two numbers by their concatenation,
# in either order. Play ends when he cannot move, and he wins if the last number is at least 10^m.

CASES = counted(1, 10000)


def moves(a, player, m):
    if player == 0:
        for i in range(len(a)):
            turned = int(str(a[i])[::-1])
            yield tuple(sorted(a[:i] + (turned,) + a[i + 1 :]))
    elif len(a) == 1:
        yield WIN if a[0] >= 10**m else LOSS
    else:
        for i in range(len(a)):
            for j in range(len(a)):
                if i != j:
                    rest = [a[k] for k in range(len(a)) if k not in (i, j)]
                    yield tuple(sorted(rest + [int(str(a[i]) + str(a[j]))]))


def start(a):
    return tuple(sorted(a))


def read(input):
    n = input.int("n", 1, 200000, total=200000)
    m = input.int("m", 0, 2 * 10**6)
    input.newline()
    return case(input.ints("a", n, 1, 10**9), m=m)


def answer(game, a):
    return "Anna" if game.wins() else "Sasha"
