"""Luogu P5387. The statement and its samples are recalled, not read."""

from collections import Counter
from operator import add, sub
from random import Random

from judging import Tokens, amount, ceiling, lines, single

SAMPLES = [("4 5\n", "312\n")]
MOD = 998244353


def answer(tokens: Tokens) -> int:
    """The Grundy value of x is one more than x without its top bit."""
    n, m = tokens.ints(2)
    counts = [0] * 2 ** m.bit_length()
    for x in range(1, m + 1):
        counts[x - (1 << x.bit_length() - 1) + 1] += 1
    for _ in range(m.bit_length()):
        even, odd = counts[::2], counts[1::2]
        counts = [*map(add, even, odd), *map(sub, even, odd)]
    lost = sum(times * pow(c, n, MOD) for c, times in Counter(counts).items())
    return (pow(m, n, MOD) - lost * pow(len(counts), -1, MOD)) % MOD


def draw(rng: Random, size: str) -> str:
    n = rng.randint(1, ceiling(rng, size, 4, 10**18))
    return lines([n, amount(rng, size, 1, (9, 3000, 10**6))])


solve, generate = single(answer, draw)
