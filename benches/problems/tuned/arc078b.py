# Fennec VS. Snuke (AtCoder ARC078 D, the contest's second task). In a tree, vertex 1 is black and
# vertex n white. Fennec, who starts, paints black a blank vertex next to a black one. Snuke paints
# white a blank vertex next to a white one. Whoever cannot move loses.


def moves(colours, player, edges):
    own = "BW"[player]
    for a, b in edges:
        for u, v in ((a, b), (b, a)):
            if colours[u - 1] == own and colours[v - 1] == ".":
                yield colours[: v - 1] + own + colours[v:]


def start(n):
    return "B" + "." * (n - 2) + "W"


def read(input):
    n = input.int("n", 2, 100000)
    return case(n, edges=input.tree(n))


def answer(game, n):
    return "Fennec" if game.wins() else "Snuke"
