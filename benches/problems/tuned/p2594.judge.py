"""Luogu P2594. The statement and its samples are recalled, not read."""

from collections.abc import Sequence
from itertools import product
from random import Random

from judging import Tokens, amount, counted, lines, word, xor

SAMPLES = [("3\n2 3\nHHH\nHHH\n2 3\nHHH\nTTH\n2 1\nT\nH\n", "=_=\n-_-\n-_-\n")]


def value(i: int, j: int) -> int:
    return 1 << (i + j) if i and j else (i + j + 1) & -(i + j + 1)


def total(grid: Sequence[Sequence[str]]) -> int:
    return xor(
        value(i, j)
        for i, row in enumerate(grid)
        for j, coin in enumerate(row)
        if coin == "T"
    )


def answer(tokens: Tokens) -> str:
    n, _ = tokens.ints(2)
    return "-_-" if total(tokens.words(n)) else "=_="


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (4, 20, 100))
    m = amount(rng, size, 1, (9 // n, 20, 100))
    coins = word(rng, n * m, "HT")
    grid = [list(coins[i * m : (i + 1) * m]) for i in range(n)]
    if rng.random() < 0.6:
        # A lost position, or one that is a coin away from it.
        cells = list(product(range(n), range(m)))
        rng.shuffle(cells)
        rest = total(grid)
        flips = [
            at for bit, at in {value(*at): at for at in cells}.items() if rest & bit
        ]
        for i, j in flips + cells[: rng.random() < 0.3]:
            grid[i][j] = "H" if grid[i][j] == "T" else "T"
    return lines((n, m), *map("".join, grid))


solve, generate = counted(answer, draw, 50)
