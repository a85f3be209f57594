# Game with Tokens (Codeforces 930D). One white token and n black ones stand on integer points of the
# plane. White starts, and moves the white token one step along an axis. Black moves every black token
# one such step. Black tokens may share a point, but never with the white one. White loses if he cannot
# move, and wins if play never ends. The answer is the number of free points from which White loses.
# This departs from the statement, whose plane has no edge: here the black tokens stay in the least
# rectangle that holds them at the start, and White wins by leaving it.

from itertools import product


def neighbours(point):
    x, y = point
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


def inside(point, box):
    left, right, bottom, top = box
    return left <= point[0] <= right and bottom <= point[1] <= top


def moves(pos, player, box):
    white, black = pos
    if player == 0:
        for point in neighbours(white):
            if point not in black:
                yield (point, black) if inside(point, box) else WIN
    else:
        steps = [
            [
                point
                for point in neighbours(token)
                if point != white and inside(point, box)
            ]
            for token in black
        ]
        for after in product(*steps):
            yield (white, tuple(sorted(after)))


def start(white, black):
    return (white, tuple(sorted(black)))


def read(input):
    n = input.int("n", 1, 100000)
    black = input.rows("token", n, [(-100000, 100000)] * 2, distinct=True)
    xs, ys = [x for x, y in black], [y for x, y in black]
    return case(black=black, box=(min(xs), max(xs), min(ys), max(ys)))


def answer(game, black, box):
    left, right, bottom, top = box
    return sum(
        game.outcome((x, y), black) == "loss"
        for x in range(left, right + 1)
        for y in range(bottom, top + 1)
        if (x, y) not in black
    )
