# Array Game (Luogu P3179). A move chooses a white cell x of n, and k with kx <= n, and flips the
# cells x, 2x, ..., kx. Whoever cannot move loses. Each query gives the white cells at the start.


def moves(white, n):
    for x in white:
        after = set(white)
        for cell in range(x, n + 1, x):
            after ^= {cell}
            yield tuple(sorted(after))


def start(white):
    return tuple(sorted(white))


def read(input):
    n = input.int("n", 1, 10**9)
    input.newline()
    queries = []
    for _ in range(input.int("k", 1, 100)):
        input.newline()
        w = input.int("w", 1, min(n, 100))
        input.newline()
        queries.append(input.ints("white", w, 1, n, distinct=True))
    return case(queries=queries, n=n)


def answer(game, queries):
    return "\n".join("Yes" if game.wins(white) else "No" for white in queries)
