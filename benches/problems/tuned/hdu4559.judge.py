"""HDU 4559. The statement and its samples are recalled, not read."""

from itertools import pairwise
from operator import xor as nim_sum
from random import Random

from judging import Tokens, amount, counted, lines, mex, xor

SAMPLES = [("2\n2 0\n2 2\n1 1\n2 2\n", "Case 1: Alice\nCase 2: Bob\n")]

STRIPS = [0]


def strip(length: int) -> int:
    """The Grundy value of so many blank columns."""
    while len(STRIPS) <= length:
        cells = set(map(nim_sum, STRIPS, reversed(STRIPS)))
        squares = set(map(nim_sum, STRIPS, reversed(STRIPS[:-1])))
        STRIPS.append(mex({value ^ 1 for value in cells} | squares))
    return STRIPS[length]


def answer(tokens: Tokens) -> str:
    n, m = tokens.ints(2)
    columns = sorted({y for _, y in tokens.rows(m, 2)})
    strips = xor(strip(b - a - 1) for a, b in pairwise([0, *columns, n + 1]))
    return "Alice" if strips ^ m % 2 else "Bob"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (5, 150, 4747))
    m = rng.randint(0, rng.choice([2, n // 4, 2 * n]))
    cells = rng.sample(range(2 * n), m)
    return lines((n, m), *((cell % 2 + 1, cell // 2 + 1) for cell in cells))


winners, generate = counted(answer, draw, 74)


def solve(text: str) -> str:
    rows = enumerate(winners(text).split(), 1)
    return lines(*(f"Case {number}: {winner}" for number, winner in rows))
