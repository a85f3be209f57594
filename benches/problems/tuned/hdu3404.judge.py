"""HDU 3404. The statement and its samples are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, amount, ceiling, counted, lines, xor

SAMPLES = [
    (
        "2\n2\n1 2\n2 1\n2\n1 1\n2 2\n",
        "Don't waste your time.\nHave a try, lxhgww.\n",
    )
]


def product(x: int, y: int, bits: int = 16) -> int:
    """The nim product of two numbers of so many bits."""
    if bits == 1:
        return x & y
    half = bits // 2
    (a, b), (c, d) = divmod(x, 1 << half), divmod(y, 1 << half)
    low, high = small_product(b, d, half), small_product(a, c, half)
    mixed = small_product(a ^ b, c ^ d, half)
    return (mixed ^ low) << half | low ^ small_product(high, 1 << (half - 1), half)


@cache
def small_product(x: int, y: int, bits: int) -> int:
    return product(x, y, bits)


def answer(tokens: Tokens) -> str:
    total = xor(product(x, y) for x, y in tokens.rows(tokens.number(), 2))
    return "Have a try, lxhgww." if total else "Don't waste your time."


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (4, 50, 998)), ceiling(rng, size, 4, 10000)
    width = rng.randint(2, 3) if size == "tiny" else top
    lights = {(rng.randint(1, top), rng.randint(1, width)) for _ in range(n)}
    if size != "tiny" and rng.random() < 0.5:  # Two more lights make a loss.
        high, low = divmod(xor(product(x, y) for x, y in lights), 256)
        balanced = lights ^ {(x, y) for x, y in [(high, 256), (1, low)] if x and y}
        lights = balanced or lights
    return lines(len(lights), *lights)


solve, generate = counted(answer, draw, 100)
