"""AtCoder ABC212 H. The statement and its samples are recalled, not read."""

from collections import Counter
from random import Random

from judging import Tokens, amount, ceiling, lines, single

SAMPLES = [("2 2\n1 2\n", "4\n"), ("100 3\n3 5 7\n", "112184936\n")]

MOD = 998244353


def powers(x: int, n: int) -> int:
    """The sum of x to the powers 1 to n."""
    return n if x == 1 else x * (pow(x, n, MOD) - 1) * pow(x - 1, -1, MOD) % MOD


def answer(tokens: Tokens) -> int:
    n = tokens.number()
    sizes = set(tokens.sized())
    bits = max(sizes).bit_length()
    wave = [int(x in sizes) for x in range(1 << bits)]
    for _ in range(bits):
        pairs = list(zip(wave[::2], wave[1::2], strict=True))
        wave = [x + y for x, y in pairs] + [x - y for x, y in pairs]
    lost = sum(count * powers(x, n) for x, count in Counter(wave).items())
    return (powers(len(sizes), n) - lost * pow(len(wave), -1, MOD)) % MOD


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (5, 1000, 200000)), ceiling(rng, size, 9, 2**16 - 1)
    k = amount(rng, size, 1, (4, min(top, 100), rng.choice([30000, top])))
    return lines([n, k], rng.sample(range(1, top + 1), k))


solve, generate = single(answer, draw)
