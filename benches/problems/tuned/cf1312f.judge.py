"""Codeforces 1312F. The statement and its samples are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, amount, ceiling, counted, lines, mex, numbers, xor

SAMPLES = [("3\n2 1 3 4\n7 6\n1 1 2 3\n1\n1 1 2 2\n3\n", "2\n3\n0\n")]


@cache
def table(losses: tuple[int, ...]) -> tuple[list[tuple[int, ...]], int]:
    """Grundy values by soldiers and last attack, until five rows repeat; and their period."""
    rows: list[tuple[int, ...]] = [(0, 0, 0)]
    seen: dict[tuple[tuple[int, ...], ...], int] = {}
    while (window := tuple(rows[-5:])) not in seen:
        seen[window] = len(rows)
        x, y, z = (rows[max(0, len(rows) - d)][k] for k, d in enumerate(losses))
        rows.append((mex([x, y, z]), mex([x, z]), mex([x, y])))
    return rows, len(rows) - seen[window]


def answer(tokens: Tokens) -> int:
    n, *losses = tokens.ints(4)
    a, (rows, period) = tokens.ints(n), table(tuple(losses))

    def value(soldiers: int, last: int) -> int:
        if soldiers >= len(rows):
            soldiers = len(rows) - period + (soldiers - len(rows)) % period
        return rows[max(0, soldiers)][last]

    total = xor(value(soldiers, 0) for soldiers in a)
    return sum(
        value(soldiers - d, kind) == total ^ value(soldiers, 0)
        for soldiers in a
        for kind, d in enumerate(losses)
    )


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (4, 100, 300000)), ceiling(rng, size, 40, 10**18)
    return lines([n, *numbers(rng, 3, 1, 5)], numbers(rng, n, 1, top))


solve, generate = counted(answer, draw, 1000, summed=True)
