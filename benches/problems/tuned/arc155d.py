# Avoid Coprime Game (AtCoder ARC155 D). G starts at 0. A move picks a number of the list that was not
# picked before and whose gcd with G is not 1, and that gcd becomes G. Whoever cannot move loses. The
# answer has the winner for each first move of Takahashi. The gcd of the whole list is 1.


def moves(pos):
    g, left = pos
    for i in range(len(left)):
        if gcd(g, left[i]) != 1:
            yield (gcd(g, left[i]), left[:i] + left[i + 1 :])


def start(g, left):
    return (g, tuple(left))


def read(input):
    n = input.int("n", 2, 200000)
    input.newline()
    a = input.ints("a", n, 2, 200000)
    common = 0
    for x in a:
        common = gcd(common, x)
    assert common == 1
    return case(0, a)


def answer(game, g, a):
    return "\n".join(
        "Aoki" if game.wins(a[i], a[:i] + a[i + 1 :]) else "Takahashi"
        for i in range(len(a))
    )
