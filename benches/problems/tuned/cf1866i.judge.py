"""Codeforces 1866I. The statement and its samples are recalled, not read."""

from collections.abc import Iterable, Sequence
from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [("4 5 3\n1 3\n4 4\n1 5\n", "Chaneka\n"), ("2 2 0\n", "Bhinneka\n")]


def losses(n: int, m: int, special: Iterable[Sequence[int]]) -> list[tuple[int, int]]:
    """The lost cells that are not special, from the last row up. A row has at most one."""
    rows: list[list[int]] = [[] for _ in range(n + 1)]
    for x, y in special:
        rows[x].append(y)
    won, column, found = [False] * (m + 1), m, []
    for x in range(n, 0, -1):
        while won[column]:
            column -= 1
        if column > max(rows[x], default=0):
            won[column] = True
            found.append((x, column))
        for y in rows[x]:
            won[y] = True
    return found


def answer(tokens: Tokens) -> str:
    n, m, k = tokens.ints(3)
    return "Bhinneka" if (1, 1) in losses(n, m, tokens.rows(k, 2)) else "Chaneka"


def draw(rng: Random, size: str) -> str:
    n, m = (amount(rng, size, 1, (7, 100, 200000)) for _ in range(2))
    k = amount(rng, size, 0, (6, 100, rng.choice([1000, 200000])))
    cells = {(rng.randint(1, n), rng.randint(1, m)) for _ in range(k)}
    lost = losses(n, m, cells)
    if lost and rng.random() < 0.5:  # Cuts the board down to start at a lost cell.
        top, left = (place - 1 for place in lost[-1])
        n, m = n - top, m - left
        cells = {(x - top, y - left) for x, y in cells if x > top and y > left}
    cells.discard((1, 1))
    return lines([n, m, len(cells)], *cells)


solve, generate = single(answer, draw)
