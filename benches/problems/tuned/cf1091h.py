# New Year and the Tricolore Recreation (Codeforces 1091H). Each row has a blue, a white and a red
# token, which must stay in that order on different cells. In one row, Alice shifts the blue, or
# the blue and the white, d cells right; Bob shifts the red, or the white and the red, d cells left.
# d is a prime or a product of two, and is not f. Whoever cannot move loses. The answer is the
# winner if Alice starts, and then if Bob does.


def allowed(d, f):
    factors, rest = 0, d
    for p in range(2, d + 1):
        while rest % p == 0:
            factors, rest = factors + 1, rest // p
    return factors in (1, 2) and d != f


def moves(pos, f):
    rows, turn = pos
    for i, (b, w, r) in enumerate(rows):
        for d in range(1, r - b):
            if not allowed(d, f):
                continue
            if turn == "Alice":
                other, shifted = "Bob", [(b + d, w, r), (b + d, w + d, r)]
            else:
                other, shifted = "Alice", [(b, w, r - d), (b, w - d, r - d)]
            for row in shifted:
                if row[0] < row[1] < row[2]:
                    yield (rows[:i] + (row,) + rows[i + 1 :], other)


def start(rows, first="Alice"):
    return (tuple(rows), first)


def read(input):
    n = input.int("n", 1, 100000)
    f = input.int("f", 2, 200000)
    rows = input.rows("tokens", n, [(-100000, 100000)] * 3)
    assert all(b < w < r for b, w, r in rows)
    return case(rows, f=f)


def answer(game, rows):
    first = "Alice" if game.wins(rows, "Alice") else "Bob"
    second = "Bob" if game.wins(rows, "Bob") else "Alice"
    return f"{first}\n{second}"
