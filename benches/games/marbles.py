# Each player has a marble on an acyclic graph, and moves it along an edge no lighter than the last.
# Count the starts that the first player wins.
def moves(pos, out=()):
    mine, theirs, last = pos
    return [(theirs, to, weight) for to, weight in out[mine] if weight >= last]


def read(input):
    n = input.int("n", 2, 1000)
    m = input.int("m", 1, 5000)
    out = [[] for _ in range(n + 1)]
    for _ in range(m):
        input.newline()
        a = input.int("a", 1, n - 1)
        out[a].append((input.int("b", a + 1, n), input.int("weight", 0, 25)))
    return case(n=n, out=out)


def answer(game, n):
    return sum(
        game.wins(a, b, c)
        for a in range(1, n + 1)
        for b in range(1, n + 1)
        for c in range(26)
    )
