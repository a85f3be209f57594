# The Passing of Time (Luogu P6560). Each of q games on a directed graph has a first vertex and another
# as its goal. A move takes the piece along an edge. Whoever takes it to the goal wins, and whoever
# cannot move loses. The answer for each game is 1 if the first player wins, -1 if the second does,
# and 0 if neither can force a win.


def moves(pos, out):
    v, goal = pos
    for u in out[v]:
        yield WIN if u == goal else (u, goal)


def read(input):
    n = input.int("n", 2, 100000)
    m = input.int("m", 1, 500000)
    q = input.int("q", 1, 500)
    out = [[] for _ in range(n + 1)]
    for a, b in input.graph(n, m, directed=True, simple=False):
        out[a].append(b)
    games = input.rows("game", q, [(1, n), (1, n)])
    assert all(first != goal for first, goal in games)
    return case(out=out, games=games)


def answer(game, games):
    names = {"win": "1", "loss": "-1", "draw": "0"}
    return "\n".join(names[game.outcome(first, goal)] for first, goal in games)
