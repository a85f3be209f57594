"""Codeforces 2027E2. The statement and its samples are recalled, not read."""

from collections import defaultdict
from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [
    (
        "7\n3\n1 2 3\n3 2 2\n1\n13\n45\n5\n5 4 7 8 6\n4 4 5 5 5\n4\n6 4 8 8\n12 13 14 12\n3\n92856133 46637598 12345678\n29384774 73775896 87654321\n2\n65 12\n110 31\n4\n677810235 275091182 428565855 720629731\n74522416 889934149 3394714 230851724\n",
        "4\n4\n0\n6552\n722019507\n541\n665443265\n",
    )
]

MODULUS = 10**9 + 7
VALUES = 32
FIELD = 32
# The shape of a pile's greatest move, written in the bits that the pile has, after a 0 or a 1.
AFTER = {
    "": ("", "1"),
    "1": ("10", "1+"),
    "1+": ("1+0", "1+"),
    "10": ("10+", "other"),
    "10+": ("10+", "other"),
    "1+0": ("other", "other"),
    "other": ("other", "other"),
}


def shapes(a: int, b: int) -> list[tuple[str, int]]:
    """The piles up to `b` of each shape. An integer has a field of counts for each length."""
    states = {("", False, False): 1}
    for bit in reversed(range(max(a, b).bit_length())):
        in_a, in_b = a >> bit & 1, b >> bit & 1
        after = defaultdict(int)
        for (shape, below_a, below_b), ways in states.items():
            after[shape, below_a or in_a, below_b or in_b] += ways
            if below_b or in_b:
                grown = AFTER[shape][below_a or in_a]
                after[grown, below_a, below_b] += ways << FIELD if grown else ways
        states = after
    return [(shape, ways) for (shape, _, _), ways in states.items()]


def piles_by_value(a: int, b: int) -> list[int]:
    piles = [-1] + [0] * (VALUES - 1)  # The empty pile is not allowed.
    for shape, ways in shapes(a, b):
        for length in range(ways.bit_length() // FIELD + 1):
            value = (length - 1) ^ 1 if shape == "10+" and length else length
            piles[0 if shape in ("10", "1+0") else value] += (
                ways >> FIELD * length
            ) % (1 << FIELD)
    return piles


def walsh(counts: list[int]) -> list[int]:
    for _ in range(VALUES.bit_length() - 1):
        pairs = list(zip(counts[::2], counts[1::2], strict=True))
        counts = [x + y for x, y in pairs] + [x - y for x, y in pairs]
    return counts


def answer(tokens: Tokens) -> int:
    a = tokens.sized()
    products = [1] * VALUES
    for piles in map(piles_by_value, a, tokens.ints(len(a))):
        factors = zip(products, walsh(piles), strict=True)
        products = [x * y % MODULUS for x, y in factors]
    return sum(products) * pow(VALUES, -1, MODULUS) % MODULUS


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (3, 30, 10000))
    top = ceiling(rng, size, (100, 30, 10)[min(n, 3) - 1], 2**30 - 1)
    return lines(n, numbers(rng, n, 1, top), numbers(rng, n, 1, top))


solve, generate = counted(answer, draw, 1000, summed=True)
