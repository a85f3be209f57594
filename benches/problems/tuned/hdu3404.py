# Switch Lights (HDU 3404). In a grid of lights, n are on. A move picks x1 <= x2 and y1 <= y2, where
# the light at (x2, y2) is on, and switches the corners of that rectangle: four lights, or two or
# one if it is a line or a cell. Whoever turns the last light off wins, and lxhgww starts. Here the
# lights of the input are distinct.

CASES = counted(1, 100)


def moves(lights):
    for x2, y2 in lights:
        for x1 in range(1, x2 + 1):
            for y1 in range(1, y2 + 1):
                corners = {(x1, y1), (x1, y2), (x2, y1), (x2, y2)}
                yield tuple(sorted(set(lights) ^ corners))


def start(lights):
    return tuple(sorted(lights))


def read(input):
    n = input.int("n", 1, 1000)
    return case(input.rows("lights", n, [(1, 10000), (1, 10000)], distinct=True))


def answer(game, lights):
    return "Have a try, lxhgww." if game.wins() else "Don't waste your time."
