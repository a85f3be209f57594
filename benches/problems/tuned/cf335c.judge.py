"""Codeforces 335C. The statement and its samples are recalled, not read."""

from functools import cache
from itertools import pairwise
from random import Random

from judging import Tokens, amount, lines, mex, single, xor

SAMPLES = [
    ("3 1\n1 1\n", "WIN\n"),
    ("12 2\n4 1\n8 1\n", "WIN\n"),
    ("1 1\n1 2\n", "LOSE\n"),
]


@cache
def grundy(rows: int, above: int, below: int) -> int:
    """The value of free rows between land in those columns; 0 is an end of the river."""
    return mex(
        grundy(i, above, column) ^ grundy(rows - 1 - i, column, below)
        for i in range(rows)
        for column in (1, 2)
        if (i > 0 or above != 3 - column) and (i < rows - 1 or below != 3 - column)
    )


def answer(tokens: Tokens) -> str:
    r, n = tokens.ints(2)
    land = [[0, 0], *sorted(tokens.rows(n, 2)), [r + 1, 0]]
    value = xor(grundy(j - i - 1, a, b) for (i, a), (j, b) in pairwise(land))
    return "WIN" if value else "LOSE"


def draw(rng: Random, size: str) -> str:
    r = amount(rng, size, 1, (8, 50, 100))
    n = rng.randint(0, rng.choice([min(r, 2), r // 3, r]))
    land: dict[int, int] = {}
    for row in sorted(rng.sample(range(1, r + 1), n)):
        land[row] = land.get(row - 1, rng.randint(1, 2))
    return lines([r, n], *rng.sample(list(land.items()), n))


solve, generate = single(answer, draw)
