"""AtCoder ARC134 E. The statement and its samples are recalled, not read."""

from collections import Counter
from functools import cache
from math import prod
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [("1\n3\n", "1\n"), ("2\n5 10\n", "47\n")]

MOD = 998244353
SMALL_LOSSES = {frozenset(s) for s in ([1], [2], [4, 8])}


@cache
def loses(board: frozenset[int]) -> bool:
    if not board or any(x % 12 for x in board):
        return board in SMALL_LOSSES
    for m in range(5, max(board) + 1):
        after = frozenset({x % m for x in board} - {0})
        if (
            m % 12 == 0 or len(after) <= 2 or all(x % 12 == 0 for x in after)
        ) and loses(after):
            return False
    return True


@cache
def weights(bits: int) -> list[int]:
    """By inclusion and exclusion, the weight of the boards within each set of multiples of 12."""
    w = [
        int(loses(frozenset(12 * (b + 1) for b in range(bits) if mask >> b & 1)))
        for mask in range(1 << bits)
    ]
    for b in range(bits):
        for mask in range(1 << bits):
            if not mask >> b & 1:
                w[mask] -= w[mask | 1 << b]
    return w


def answer(tokens: Tokens) -> int:
    tops = tokens.sized()
    groups = Counter(top // 12 for top in tops).items()
    lost = 1 + (min(tops) >= 2)
    if min(tops) >= 4:
        free = sum(top >= 8 for top in tops)
        lost += 2**free - 1 - (free == len(tops))
    for mask, weight in enumerate(weights(max(tops) // 12)):
        if weight:
            lost += weight * prod((mask % (1 << k)).bit_count() ** c for k, c in groups)
    return (prod(tops) - lost) % MOD


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (3, 20, 200))
    top = ceiling(rng, size, 40 if n < 3 else 14, 200)
    return lines(n, numbers(rng, n, rng.choice([1, top // 2, top - 3]), top))


solve, generate = single(answer, draw)
