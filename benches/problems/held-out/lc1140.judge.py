"""LeetCode 1140. The statement and its samples are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [("5\n2 7 9 4 4\n", "10\n"), ("6\n1 2 3 4 5 100\n", "104\n")]


def answer(tokens: Tokens) -> int:
    piles = tokens.sized()

    @cache
    def best(i: int, m: int) -> int:
        if i + 2 * m >= len(piles):
            return sum(piles[i:])
        return sum(piles[i:]) - min(best(i + x, max(m, x)) for x in range(1, 2 * m + 1))

    return best(0, 1)


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (9, 40, 100))
    return lines(n, numbers(rng, n, 1, ceiling(rng, size, 9, 10000)))


solve, generate = single(answer, draw)
