"""AtCoder ABC172 F. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single, xor

SAMPLES = [
    ("2\n5 3\n", "1\n"),
    ("2\n3 5\n", "-1\n"),
    ("3\n1 1 2\n", "-1\n"),
    ("8\n10 9 8 7 6 5 4 3\n", "3\n"),
    ("3\n4294967297 8589934593 12884901890\n", "1\n"),
]


def answer(tokens: Tokens) -> int:
    first, second, *rest = tokens.sized()
    differing = xor(rest)
    left, odd = divmod(first + second - differing, 2)
    if odd or not 0 <= left <= first or left & differing:
        return -1
    for bit in reversed(range(differing.bit_length())):
        if differing >> bit & 1 and left + (1 << bit) <= first:
            left += 1 << bit
    return first - left if left else -1


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 2, (5, 40, 300)), ceiling(rng, size, 15, 10**12)
    a = numbers(rng, n, 1, top)
    if n > 2 and rng.random() < 0.8:
        while not 0 < xor(a[:-1]) <= top:
            a = numbers(rng, n, 1, top)
        a[-1] = xor(a[:-1])
        shifted = rng.randint(0, min(top - a[0], a[1] - 1))
        a[0], a[1] = a[0] + shifted, a[1] - shifted
    return lines(n, a)


solve, generate = single(answer, draw)
