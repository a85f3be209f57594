"""AtCoder AGC029 D. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [
    ("3 3 1\n3 2\n", "2\n"),
    (
        "10 10 14\n4 3\n2 2\n7 3\n9 10\n7 7\n8 1\n10 10\n5 4\n3 4\n2 8\n6 4\n4 4\n5 8\n9 2\n",
        "6\n",
    ),
    ("100000 100000 0\n", "100000\n"),
]


def answer(tokens: Tokens) -> int:
    h, w, n = tokens.ints(3)
    leftmost = [w + 1] * (h + 1)
    for x, y in tokens.rows(n, 2):
        leftmost[x] = min(leftmost[x], y)
    reach = 1
    for x in range(2, h + 1):
        if leftmost[x] <= reach:
            return x - 1
        reach += leftmost[x] > reach + 1
    return h


def draw(rng: Random, size: str) -> str:
    h, w = (amount(rng, size, 1, (8, 200, 200000)) for _ in range(2))
    # Down to this row, the obstacles lie just beyond the piece's reach, so that play is long.
    clear = rng.randint(1, h)
    cells, reach = set(), 1
    for x in range(2, h + 1):
        y = reach + rng.choice([1, 2, 3, 4] if x <= clear else [-2, 0, 1, 2])
        if 1 <= y <= w and rng.random() < 0.8:
            cells.add((x, y))
        reach += reach < w and (x, reach + 1) not in cells
    if size != "large" and rng.random() < 0.5:
        cells |= {(rng.randint(1, h), rng.randint(1, w)) for _ in range(h)} - {(1, 1)}
    return lines((h, w, len(cells)), *rng.sample(sorted(cells), len(cells)))


solve, generate = single(answer, draw)
