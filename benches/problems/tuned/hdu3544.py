# Alice's Game (HDU 3544). There are n bars of chocolate, each x by y. A move cuts one bar in two along
# a line of its grid: Alice, who starts, divides x, and Bob divides y. Bars are never turned. Whoever
# cannot move loses. The bound on the number of cases is set here.

CASES = counted(1, 100)


def moves(bar, player):
    x, y = bar
    if player == 0:
        return [split((cut, y), (x - cut, y)) for cut in range(1, x)]
    return [split((x, cut), (x, y - cut)) for cut in range(1, y)]


def start(bars):
    return split(*bars)


def read(input):
    n = input.int("n", 1, 100)
    return case(input.rows("bar", n, [(1, 10**9), (1, 10**9)]))


def answer(game, bars):
    return f"Case #{game.case}: {'Alice' if game.wins() else 'Bob'}"
