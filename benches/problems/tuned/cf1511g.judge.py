"""Codeforces 1511G. The statement and its sample are recalled, not read."""

from itertools import accumulate
from operator import xor
from random import Random

from judging import Tokens, amount, lines, numbers, single

SAMPLES = [
    ("8 10\n1 3 3 7 4 2 6 9\n7\n2 3\n1 3\n1 4\n1 10\n5 10\n8 10\n9 10\n", "BAAAAAB\n")
]


def answer(tokens: Tokens) -> str:
    n, m = tokens.ints(2)
    odd = [0] * (m + 1)
    for c in tokens.ints(n):
        odd[c] ^= 1
    before = [0, *accumulate(odd, xor)]
    # blocks[k][i] is the xor of c - i over the chips of the 2^k columns from i.
    blocks = [[0] * (m + 1)]
    while 2 * (half := 1 << len(blocks) - 1) <= m:
        last = blocks[-1]
        blocks.append(
            [
                last[i]
                ^ last[i + half]
                ^ half * (before[i + half] ^ before[i + 2 * half])
                for i in range(m + 2 - 2 * half)
            ]
        )

    def value(left: int, end: int) -> int:
        total = 0
        while left < end:
            k = (end - left).bit_length() - 1
            total ^= blocks[k][left] ^ (before[left + (1 << k)] ^ before[end]) << k
            left += 1 << k
        return total

    games = tokens.rows(tokens.number(), 2)
    return "".join("A" if value(left, right + 1) else "B" for left, right in games)


def draw(rng: Random, size: str) -> str:
    n, m, q = (amount(rng, size, 1, (tiny, 300, 200000)) for tiny in (7, 12, 8))
    chips = numbers(rng, n, 1, m)
    if rng.random() < 0.6:
        # Most chips cancel in pairs or in runs of columns, so that Bob also wins wide games.
        run = rng.choice([0, n // 2, n])
        pairs = chips[: max(0, n - run - 4) // 2]
        chips = [*pairs, *pairs, *(c % m + 1 for c in range(run)), *chips[::-1]][:n]
    games = (sorted(numbers(rng, 2, 1, m)) for _ in range(q))
    return lines([n, m], rng.sample(chips, n), q, *games)


solve, generate = single(answer, draw)
