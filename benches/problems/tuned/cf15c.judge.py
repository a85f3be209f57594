"""Codeforces 15C. The statement and its samples are recalled, not read."""

from collections.abc import Iterable, Sequence
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single, xor

SAMPLES = [("2\n2 1\n3 2\n", "tolik\n"), ("4\n1 1\n1 1\n1 1\n1 1\n", "bolik\n")]


def nim_sum(quarries: Iterable[Sequence[int]]) -> int:
    ends = (end for x, m in quarries for end in (x, x + m))
    return xor(xor(range(end - end % 4, end)) for end in ends)


def answer(tokens: Tokens) -> str:
    return "tolik" if nim_sum(tokens.rows(tokens.number(), 2)) else "bolik"


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (4, 50, 100000)), ceiling(rng, size, 8, 10**16)
    quarries = [numbers(rng, 2, 1, top) for _ in range(n)]
    if n > 2 and rng.random() < 0.7:
        # The last two quarries are single heaps that cancel the rest, where the limits allow.
        value = nim_sum(quarries[:-2])
        high = 1 << max(0, value.bit_length() - 1)
        if high <= top and value != high:
            quarries[-2:] = [[high, 1], [value ^ high, 1]]
    return lines(n, *rng.sample(quarries, n))


solve, generate = single(answer, draw)
