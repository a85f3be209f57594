"""Codeforces 2045F. The statement and its samples are recalled, not read."""

from collections import defaultdict
from random import Random

from judging import Tokens, amount, ceiling, counted, lines

SAMPLES = [
    (
        "3\n2 2 4\n1 1 3\n2 1 2\n100 2 1\n4 1 10\n4 4 10\n10 5 2\n1 1 4\n3 1 2\n4 2 5\n2 2 1\n5 3 4\n",
        "Anda\nKamu\nAnda\n",
    )
]


def answer(tokens: Tokens) -> str:
    _, m, k = tokens.ints(3)
    classes: defaultdict[int, int] = defaultdict(int)
    for r, _, a in tokens.rows(m, 3):
        classes[r % (k + 1)] ^= a % (k + 1)
    return "Anda" if any(classes.values()) else "Kamu"


def draw_tiny(rng: Random) -> str:
    n, k = rng.choice([(1, 3), (2, 1), (2, 2), (2, 3), (3, 1), (3, 1), (3, 2), (4, 1)])
    first = 1 if n + k <= 4 or n <= 2 else 2
    cells = [(r, c) for r in range(first, n + 1) for c in range(1, r + 1)]
    chosen = rng.sample(cells, rng.randint(1, min(len(cells), 2 if n > 2 else 3)))
    rows = [
        (r, c, rng.randint(1, 4 if r == n or n == 2 else 1 + (r == n - 1)))
        for r, c in chosen
    ]
    return lines([n, len(rows), k], *rows)


def draw(rng: Random, size: str) -> str:
    if size == "tiny":
        return draw_tiny(rng)
    n, top = ceiling(rng, size, 4, 10**9), ceiling(rng, size, 9, 10**9)
    k = rng.randint(1, ceiling(rng, rng.choice([size, "medium"]), 2, 200000))
    cells: dict[tuple[int, int], int] = {}
    # Pairs of cells that cancel make a loss, unless one cell is changed afterwards.
    for _ in range(amount(rng, size, 1, (1, 50, 100000))):
        r, a = rng.randint(1, n), rng.randint(1, top)
        x = rng.randrange((r - 1) % (k + 1) + 1, n + 1, k + 1)
        one, other = (r, rng.randint(1, r)), (x, rng.randint(1, x))
        if one not in cells and other not in cells:
            cells[one] = a
            cells[other] = rng.randrange((a - 1) % (k + 1) + 1, top + 1, k + 1)
    if rng.random() < 0.5:
        cells[rng.choice(list(cells))] = rng.randint(1, top)
    rows = [(r, c, a) for (r, c), a in cells.items()]
    return lines([n, len(rows), k], *rng.sample(rows, len(rows)))


solve, generate = counted(answer, draw, 100, summed=True)
