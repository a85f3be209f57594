"""HDU 2177. The statement and its samples are recalled, not read."""

from math import isqrt
from random import Random

from judging import Tokens, ceiling, lines, numbers, until

SAMPLES = [("1 2\n5 8\n4 7\n2 2\n0 0\n", "0\n1\n4 7\n3 5\n0\n1\n0 0\n1 2\n")]


def lower(gap: int) -> int:
    """The smaller pile of the lost pair with this gap: the gap times the golden ratio."""
    return (gap + isqrt(5 * gap * gap)) // 2


def partner(x: int) -> int:
    """The pile that makes a lost pair with x."""
    gap = lower(x) - x
    return x + gap + 1 if lower(gap + 1) == x else gap


def answer(tokens: Tokens) -> str:
    a, b = tokens.ints(2)
    low = lower(b - a)
    if low == a:
        return "0"
    options = [(low, low + b - a), (partner(b), b), (a, partner(a))]
    wins = [(min(x, y), max(x, y)) for x, y in options if x <= a and y <= b]
    return lines(1, *dict.fromkeys(wins)).strip()


def draw(rng: Random, size: str) -> str:
    top = ceiling(rng, size, 25, 10**6)
    a, b = numbers(rng, 2, 1, top)
    if partner(a) <= top and rng.random() < 0.3:
        b = partner(a)
    return lines(sorted([a, b]))


solve, generate = until("0 0", answer, draw, 100)
