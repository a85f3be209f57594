# Subtangle Game, easy version (Codeforces 2005E1). The players find the numbers of a list in a
# matrix, one a turn and in order, each strictly below and to the right of the cell picked before.
# Whoever cannot, or finds the list used up, loses. The statement also bounds the sum of n * m over
# the cases by 100,000, which `read` cannot state.

CASES = counted(1, 300)


def moves(pos, a, b):
    i, top, left = pos
    if i < len(a):
        for r in range(top, len(b)):
            for c in range(left, len(b[0])):
                if b[r][c] == a[i]:
                    yield (i + 1, r + 1, c + 1)


def start():
    return (0, 0, 0)


def read(input):
    length = input.int("l", 1, 300, total=300)
    n = input.int("n", 1, 300)
    m = input.int("m", 1, 300)
    input.newline()
    a = input.ints("a", length, 1, min(7, n * m))
    return case(a=a, b=input.matrix("b", n, m, 1, min(7, n * m)))


def answer(game):
    return "T" if game.wins() else "N"
