"""Codeforces 838C. The statement and its samples are recalled, not read."""

from itertools import accumulate
from math import isqrt
from operator import mul
from random import Random

from judging import Tokens, lines, single

SAMPLES = [("4 2 100000007\n", "14\n")]
FIELD = 48


def odd_words(n: int, k: int, p: int) -> int:
    """The words with an odd number of orders: their letters' counts share out the bits of n."""
    factorial = list(accumulate(range(1, n + 1), lambda x, y: x * y % p, initial=1))
    counts, bits = [0], n.bit_count()
    for bit in range(n.bit_length()):
        if n >> bit & 1:
            counts += [count | 1 << bit for count in counts]
    # A power under subset convolution. A set's polynomial is packed in one integer.
    sums = [pow(factorial[c], -1, p) << FIELD * c.bit_count() for c in counts]
    for bit in range(bits):
        for subset in range(len(sums)):
            if subset >> bit & 1:
                sums[subset] += sums[subset ^ 1 << bit]
    weights = [
        [(k * i - (m - i)) * pow(m, -1, p) % p for i in range(1, m + 1)]
        for m in range(1, bits + 1)
    ]
    total = 0
    for subset, packed in enumerate(sums):
        size = subset.bit_count()
        base = [(packed >> FIELD * i) % (1 << FIELD) for i in range(1, size + 1)]
        power = [1]
        for row in weights:
            power.insert(0, sum(map(mul, map(mul, row, base), power)) % p)
        total += -power[0] if (bits - size) % 2 else power[0]
    return total * factorial[n] % p


def answer(tokens: Tokens) -> int:
    n, k, p = tokens.ints(3)
    return (pow(k, n, p) - (0 if n % 2 else odd_words(n, k, p))) % p


def draw(rng: Random, size: str) -> str:
    if size == "tiny":
        n = rng.randint(1, 4)
        k = rng.randint(1, [26, 8, 4, 2][n - 1])
    elif size == "medium":
        n, k = rng.randint(5, rng.choice([20, 1000])), rng.randint(1, 26)
    else:
        n = rng.choice([245758, 229374, 250000, rng.randint(200000, 250000)])
        k = rng.randint(20, 26)
    p = rng.randint(10**8, 10**9)
    while not all(p % d for d in range(2, isqrt(p) + 1)):
        p += 1
    return lines([n, k, p])


solve, generate = single(answer, draw)
