"""Luogu P2490. The statement and its samples are recalled, not read."""

from math import comb
from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [("10 4 2\n", "182\n")]
MOD = 10**9 + 7


def answer(tokens: Tokens) -> int:
    n, k, d = tokens.ints(3)
    pairs, room = k // 2, n - k
    # Lost layouts by the sum of their gaps: each bit is in a multiple of d + 1 gaps.
    lost = [1] + [0] * room
    for bit in range(room.bit_length()):
        after = lost[:]
        for ones in range(d + 1, pairs + 1, d + 1):
            ways, shift = comb(pairs, ones) % MOD, ones << bit
            for total in range(shift, room + 1):
                after[total] += ways * lost[total - shift]
        lost = [count % MOD for count in after]
    placed = (
        count * comb(n - pairs - total, pairs) for total, count in enumerate(lost)
    )
    return (comb(n, k) - sum(placed)) % MOD


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (11, 200, 10000))
    k = 2 * rng.randint(30 if size == "large" else 1, min(n, 100) // 2)
    return lines([n, k, rng.randint(1, rng.choice([2, k // 2, k]))])


solve, generate = single(answer, draw)
