"""Codeforces 1943E1. The statement and its samples are recalled, not read."""

from bisect import bisect_left
from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [
    (
        (
            "5\n1 4\n4 5\n2 1000000000\n1000000000 1000000000 1000000000\n"
            "3 2\n2 3 100 1\n1 1\n2 2\n3 1\n1 1 1 1\n"
        ),
        "2\n1\n3\n2\n1\n",
    )
]


def empties_last(counts: list[int], k: int) -> bool:
    """Whether Bob empties one of the sorted counts by levelling them from the top."""
    while counts := counts[1:]:
        if sum(counts) <= k:
            return True
        kept, rest = len(counts) - 1, counts[-1] - k
        while kept and rest < counts[kept - 1] * (len(counts) - kept):
            kept -= 1
            rest += counts[kept]
        width = len(counts) - kept
        counts = counts[:kept] + [(rest + i) // width for i in range(width)]
        if not counts[0]:
            return True
    return False


def answer(tokens: Tokens) -> int:
    m, k = tokens.ints(2)
    f = tokens.ints(m + 1)

    def denied(goal: int) -> bool:
        counts = sorted(f[:goal])
        return any(empties_last(counts[: i + 1], k) for i in range(goal))

    return bisect_left(range(1, m + 2), True, key=denied)


def draw(rng: Random, size: str) -> str:
    m, top = amount(rng, size, 1, (3, 20, 50)), ceiling(rng, size, 5, 10**9)
    k = rng.randint(1, max(3, top // rng.choice([1, 2, 3, 4, 5, 8])))
    return lines([m, k], numbers(rng, m + 1, rng.choice([1, top // 2, top - 1]), top))


solve, generate = counted(answer, draw, 20)
