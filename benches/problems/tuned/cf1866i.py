# Imagination Castle (Codeforces 1866I). A rook starts at (1, 1) of an n by m board, and a move
# takes it any distance right or down. Whoever moves it onto one of k special cells wins, and
# whoever cannot move loses. Chaneka starts, against Bhinneka.


def moves(pos, n, m, special):
    x, y = pos
    right = [(x, j) for j in range(y + 1, m + 1)]
    down = [(i, y) for i in range(x + 1, n + 1)]
    for cell in right + down:
        yield WIN if cell in special else cell


def read(input):
    n = input.int("n", 1, 200000)
    m = input.int("m", 1, 200000)
    k = input.int("k", 0, min(n * m - 1, 200000))
    special = input.rows("cells", k, [(1, n), (1, m)], distinct=True)
    if (1, 1) in special:
        fail("(1, 1) must not be special")
    return case(1, 1, n=n, m=m, special=set(special))


def answer(game, x, y):
    return "Chaneka" if game.wins() else "Bhinneka"
