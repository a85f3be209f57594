"""Codeforces 1658E. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [("3 1\n1 2 4\n6 8 3\n9 5 7\n", "GGG\nMGG\nMGG\n")]


def answer(tokens: Tokens) -> str:
    """A cell wins if every higher winning cell is within k of it."""
    n, k = tokens.ints(2)
    cells = [0] * (n * n)
    for cell in range(n * n):
        cells[n * n - tokens.number()] = cell
    winners = [["G"] * n for _ in range(n)]
    low_sum = low_gap = -2 * n
    high_sum = high_gap = 2 * n
    for cell in cells:
        r, c = divmod(cell, n)
        if low_sum <= r + c <= high_sum and low_gap <= r - c <= high_gap:
            winners[r][c] = "M"
            low_sum, high_sum = max(low_sum, r + c - k), min(high_sum, r + c + k)
            low_gap, high_gap = max(low_gap, r - c - k), min(high_gap, r - c + k)
    return "\n".join(map("".join, winners))


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 3, (5, 40, 2000))
    v = list(range(1, n * n + 1))
    rng.shuffle(v)
    return lines(
        [n, rng.randint(1, n - 2)], *(v[i : i + n] for i in range(0, n * n, n))
    )


solve, generate = single(answer, draw)
