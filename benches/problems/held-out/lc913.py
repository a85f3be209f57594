# Cat and Mouse (LeetCode 913). The mouse and then the cat move along an edge of a graph in turn.
# The mouse wins in the hole, which the cat may not enter. The cat wins if they are on one vertex.
# A repeated position is a draw. The answer is 1 for the mouse, 2 for the cat, and 0 for a draw.
# LeetCode has no input format, so this file sets one: n, m and the edges. Vertices count from 1
# here, so the hole is 1, the mouse starts on 2 and the cat on 3.


def moves(pos, player, edges):
    mouse, cat = pos
    if mouse == 1:
        return [WIN if player == 0 else LOSS]
    if mouse == cat:
        return [LOSS if player == 0 else WIN]
    near = [u + v - pos[player] for u, v in edges if pos[player] in (u, v)]
    if player == 0:
        return [(v, cat) for v in near]
    return [(mouse, v) for v in near if v != 1]


def start():
    return (2, 3)


def read(input):
    n = input.int("n", 3, 50)
    m = input.int("m", 2, n * (n - 1) // 2)
    edges = input.graph(n, m)
    assert len({v for edge in edges for v in edge}) == n
    assert any(3 in edge and 1 not in edge for edge in edges)
    return case(edges=edges)


def answer(game):
    return {"win": 1, "loss": 2, "draw": 0}[game.outcome()]
