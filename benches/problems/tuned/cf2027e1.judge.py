"""Codeforces 2027E1. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, xor

SAMPLES = [
    (
        "7\n2\n1 6\n10 7\n3\n10 8 15\n25 4 14\n4\n8 32 65 64\n7 45 126 94\n3\n20 40 1\n23 55 1\n5\n12345 9876 86419 8641 1\n6789 54321 7532 97532 1\n2\n20 64\n44 61\n3\n57 109 55\n69 90 85\n",
        "Bob\nBob\nBob\nBob\nBob\nAlice\nAlice\n",
    )
]


def value(a: int, x: int) -> int:
    packed = 0  # The greatest move, written in the bits that x has.
    for bit in reversed(range(x.bit_length())):
        if x >> bit & 1:
            fits = 1 << bit <= a
            packed, a = 2 * packed + fits, a - (fits << bit)
    if (packed + 2).bit_count() == 1:
        return 0
    if packed.bit_count() == 1:
        return (packed.bit_length() - 1) ^ 1
    return packed.bit_length()


def answer(tokens: Tokens) -> str:
    a = tokens.sized()
    return "Alice" if xor(map(value, a, tokens.ints(len(a)))) else "Bob"


def pile(rng: Random, top: int) -> tuple[int, int]:
    x = rng.randint(1, top)
    near = [x, x - 1, 1 << (x.bit_length() - 1), rng.randint(1, top)]
    return max(1, rng.choice([*near, rng.randint(1, x)])), x


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (4, 100, 10000)), ceiling(rng, size, 127, 2**30 - 1)
    piles = [pile(rng, top) for _ in range(n)]
    if rng.random() < 0.5:
        rest = xor(value(a, x) for a, x in piles[1:])
        if 0 < rest <= top.bit_length():
            piles[0] = (2**rest - 1, 2**rest - 1)
    return lines(n, *zip(*piles, strict=True))


solve, generate = counted(answer, draw, 1000, summed=True)
