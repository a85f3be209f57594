"""Luogu P4363. The statement and its samples are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [("2 3\n2 7 3\n9 1 2\n3 7 2\n2 3 1\n", "2\n")]


def answer(tokens: Tokens) -> int:
    n, m = tokens.ints(2)
    points = [tokens.rows(n, m), tokens.rows(n, m)]

    @cache
    def margin(filled: tuple[int, ...]) -> int:
        own = points[sum(filled) % 2]
        options = [
            own[i][j] - margin((*filled[:i], j + 1, *filled[i + 1 :]))
            for i, j in enumerate(filled)
            if j < (filled[i - 1] if i else m)
        ]
        return max(options, default=0)

    return margin((0,) * n)


def draw(rng: Random, size: str) -> str:
    n, m = (amount(rng, size, 1, (4, 7, 10)) for _ in range(2))
    top = ceiling(rng, size, 9, 100000)
    return lines([n, m], *(numbers(rng, m, 0, top) for _ in range(2 * n)))


solve, generate = single(answer, draw)
