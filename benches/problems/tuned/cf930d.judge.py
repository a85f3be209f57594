"""Codeforces 930D. The statement and its samples are recalled, not read."""

from itertools import accumulate, product
from random import Random

from judging import Tokens, amount, ceiling, lines, single

SAMPLES = [
    ("4\n-2 -1\n0 1\n0 -3\n2 -1\n", "4\n"),
    ("4\n-2 0\n-1 1\n0 -2\n1 -1\n", "2\n"),
    (
        (
            "16\n2 1\n1 2\n-1 1\n0 1\n0 0\n1 1\n2 -1\n2 0\n1 0\n-1 -1\n1 -1\n2 2\n"
            "0 -1\n-1 0\n0 2\n-1 2\n"
        ),
        "4\n",
    ),
]


def surrounded(points: list[tuple[int, int]]) -> int:
    """The cells of the grid that have a point in each of their four quadrants."""
    points = sorted(points)
    heights = [v for _, v in points]
    lows, highs = list(accumulate(heights, min)), list(accumulate(heights, max))
    later_lows = list(accumulate(reversed(heights), min))[::-1]
    later_highs = list(accumulate(reversed(heights), max))[::-1]
    return sum(
        (points[i][0] - points[i - 1][0])
        * max(0, min(highs[i - 1], later_highs[i]) - max(lows[i - 1], later_lows[i]))
        for i in range(1, len(points))
    )


def answer(tokens: Tokens) -> int:
    black = tokens.rows(tokens.number(), 2)
    # A start is lost if tokens of the other colour of a chessboard lie on all four sides.
    turned: list[list[tuple[int, int]]] = [[], []]
    for x, y in black:
        turned[(x + y) % 2].append(((x + y) // 2, (x - y) // 2))
    return sum(map(surrounded, turned))


def draw(rng: Random, size: str) -> str:
    if size == "tiny":
        x0, y0 = rng.randint(-3, 0), rng.randint(-3, 0)
        width, height = rng.choice([(3, 3), (3, 4), (4, 3), (4, 4), (3, 5), (5, 3)])
        cells = list(product(range(x0, x0 + width), range(y0, y0 + height)))
        if rng.random() < 0.8:
            colour = rng.randrange(2)
            cells = [cell for cell in cells if sum(cell) % 2 == colour]
        n = rng.choice([rng.randint(1, 3), 4, 4, 4, 5 if width * height < 15 else 4])
        black = rng.sample(cells, min(n, len(cells)))
    else:
        n, top = amount(rng, size, 4, (5, 100, 100000)), ceiling(rng, size, 5, 100000)
        side = 2 * top + 1
        places = rng.sample(range(side * side), n)
        black = [(place // side - top, place % side - top) for place in places]
    return lines(len(black), *black)


solve, generate = single(answer, draw)
