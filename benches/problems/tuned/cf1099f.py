# Cookies (Codeforces 1099F). Vertex i of a rooted tree has x[i] cookies, each of which takes t[i] to
# eat, and its edge to its parent takes l[i] to cross either way. A chip starts at the root. Mitya
# moves it to a child, and then Vasya may remove one edge from its vertex to a child. On any turn
# Mitya may stop instead, and take the chip back to the root, eating what he likes on the way. The
# walk down and up and the eating must take at most T. The answer is the most cookies that he can be
# sure of.

PLAY = "score"


def moves(pos, player, x, t, parent, length, children):
    stage, v, removed, time = pos
    if stage == "up":
        if v != 0:
            for eaten in range(min(x[v], time // t[v]) + 1):
                yield gain(eaten, again(("up", parent[v], 0, time - eaten * t[v])))
    elif player == 0:
        yield again(("up", v, 0, time))
        for u in children[v]:
            # The way back is paid for on the way down.
            if u != removed and 2 * length[u] <= time:
                yield ("down", u, 0, time - 2 * length[u])
    else:
        for u in [0] + children[v]:
            yield ("down", v, u, time)


def start(time):
    return ("down", 1, 0, time)


def read(input):
    n = input.int("n", 2, 100000)
    time = input.int("T", 1, 10**18)
    input.newline()
    x = [0] + input.ints("x", n, 1, 10**6)
    input.newline()
    t = [0] + input.ints("t", n, 1, 10**6)
    parent, length = [0, 0], [0, 0]
    children = [[] for _ in range(n + 1)]
    for v in range(2, n + 1):
        input.newline()
        parent.append(input.int("p", 1, v - 1))
        length.append(input.int("l", 0, 10**9))
        children[parent[v]].append(v)
    return case(time, x=x, t=t, parent=parent, length=length, children=children)


def answer(game, time):
    return game.margin()
