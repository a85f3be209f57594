# Industrial Nim (Codeforces 15C). A quarry has m heaps, of x, x + 1, ..., x + m - 1 stones. A
# move takes any number from one heap. Whoever cannot move loses.


def moves(n):
    return list(range(n))


def start(quarries):
    return split(*[heap for x, m in quarries for heap in range(x, x + m)])


def read(input):
    n = input.int("n", 1, 100000)
    return case(input.rows("quarries", n, [(1, 10**16), (1, 10**16)]))


def answer(game, quarries):
    return "tolik" if game.wins() else "bolik"
