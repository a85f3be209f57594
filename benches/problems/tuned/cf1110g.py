# Tree-Tac-Toe (Codeforces 1110G). Some vertices of a tree are white (W), and the rest blank (N).
# White, who starts, and Black in turn paint a blank vertex in their own colour. Whoever first has a
# path of three vertices wins, and it is a draw if none is left blank before that. At the start some
# vertex is blank, and there is no such path.

CASES = counted(1, 50000)
ENDING = DRAW


def has_path(colours, own, edges):
    ends = [
        v
        for a, b in edges
        if colours[a - 1] == own and colours[b - 1] == own
        for v in (a, b)
    ]
    return len(set(ends)) < len(ends)


def moves(colours, player, edges):
    own = "WB"[player]
    for i, colour in enumerate(colours):
        if colour == "N":
            after = colours[:i] + own + colours[i + 1 :]
            yield WIN if has_path(after, own, edges) else after


def read(input):
    n = input.int("n", 3, 500000, total=500000)
    edges = input.tree(n)
    colours = input.word("colours", n, n, "WN")
    assert "N" in colours and not has_path(colours, "W", edges)
    return case(colours, edges=edges)


def answer(game, colours):
    return {"win": "White", "draw": "Draw", "loss": "Black"}[game.outcome()]
