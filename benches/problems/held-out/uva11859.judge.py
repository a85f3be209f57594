"""UVa 11859. The statement and its samples are recalled, not read."""

from functools import cache
from math import isqrt
from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers, xor

SAMPLES = [
    (
        (
            "5\n2 2\n2 3\n2 3\n2 2\n4 9\n8 5\n3 3\n2 3 5\n3 9 2\n8 8 3\n"
            "3 3\n3 4 5\n4 5 6\n5 6 7\n2 3\n4 5 6\n7 8 9\n"
        ),
        "Case #1: NO\nCase #2: NO\nCase #3: NO\nCase #4: YES\nCase #5: YES\n",
    )
]


@cache
def factors(x: int) -> int:
    least = next((d for d in range(2, isqrt(x) + 1) if x % d == 0), x)
    return 0 if x == 1 else 1 + factors(x // least)


def answer(tokens: Tokens) -> str:
    n, m = tokens.ints(2)
    return "YES" if xor(sum(map(factors, row)) for row in tokens.rows(n, m)) else "NO"


def draw(rng: Random, size: str) -> str:
    n, m = (amount(rng, size, 1, (3, 10, 50)) for _ in range(2))
    most = ceiling(rng, size, 12, 10000)
    rows = [numbers(rng, m, 2, most) for _ in range(n)]
    if size != "tiny" and n > 1 and rng.random() < 0.4:
        rows = [rng.sample(row, m) for row in rows[: n // 2] * 2]
    return lines([len(rows), m], *rows)


verdicts, generate = counted(answer, draw, 100)


def solve(text: str) -> str:
    numbered = enumerate(verdicts(text).splitlines(), 1)
    return lines(*(f"Case #{i}: {verdict}" for i, verdict in numbered))
