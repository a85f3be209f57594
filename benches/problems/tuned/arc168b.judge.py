"""AtCoder ARC168 B. The statement and its samples are recalled, not read."""

from collections import Counter
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single, xor

SAMPLES = [("3\n1 2 3\n", "2\n"), ("4\n1 2 3 4\n", "-1\n"), ("2\n100 100\n", "0\n")]


def answer(tokens: Tokens) -> int:
    a = tokens.sized()
    if xor(a):
        return -1
    return max((x - 1 for x, times in Counter(a).items() if times % 2), default=0)


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (7, 100, 250000)), ceiling(rng, size, 15, 10**9)
    pairs = rng.choice([0, n // 2, rng.randint(0, n // 2)])
    a = numbers(rng, n - 2 * pairs, 1, min(top, 2**29 - 1))
    if len(a) > 2 and rng.random() < 0.8:
        a[0] ^= xor(a)
    a = [x or 1 for x in a] + numbers(rng, pairs, 1, top) * 2
    return lines(n, rng.sample(a, n))


solve, generate = single(answer, draw)
