# Grid game (AtCoder AGC029 D). A piece stands at (1, 1) of a grid of h by w with n obstacles. In
# his turn Takahashi, who starts, moves it from (x, y) to (x + 1, y) or leaves it. Aoki moves it to
# (x, y + 1) or leaves it. It cannot leave the grid or enter an obstacle. Play ends when it is left
# twice running. The answer is the number of Takahashi's turns, which he wants great and Aoki small.

PLAY = "score"


def moves(pos, player, h, w, obstacles):
    x, y, idle = pos
    if idle == 2:
        return
    points = 1 if player == 0 else 0
    yield gain(points, (x, y, idle + 1))
    x, y = (x + 1, y) if player == 0 else (x, y + 1)
    if x <= h and y <= w and (x, y) not in obstacles:
        yield gain(points, (x, y, 0))


def start():
    return (1, 1, 0)


def read(input):
    h = input.int("h", 1, 200000)
    w = input.int("w", 1, 200000)
    n = input.int("n", 0, min(200000, h * w - 1))
    obstacles = input.rows("obstacles", n, [(1, h), (1, w)], distinct=True)
    assert (1, 1) not in obstacles
    return case(h=h, w=w, obstacles=obstacles)


def answer(game):
    return game.margin()
