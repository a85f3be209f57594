"""Codeforces 1943E2. The statement and its sample are recalled, not read."""

from bisect import bisect_left
from itertools import accumulate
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


def answer(tokens: Tokens) -> int:
    m, k = tokens.ints(2)
    f = tokens.ints(m + 1)
    # The greatest sum of so many level counts of which Bob empties one, with Alice to move.
    most = [0, 0]
    for width in range(2, m + 1):
        most.append((most[-1] + k) * width // (width - 1))

    def denied(goal: int) -> bool:
        """Bob levels the least `end` counts from the top, and Alice takes the least."""
        counts = sorted(f[:goal])
        sums, rounds = [0, *accumulate(counts)], 1
        for end in range(2, goal + 1):
            while (rest := sums[end] - sums[rounds] - rounds * k) > counts[rounds] * (
                end - rounds
            ):
                rounds += 1
            if rest <= most[end - rounds]:
                return True
        return False

    return bisect_left(range(1, m + 2), True, key=denied)


def draw(rng: Random, size: str) -> str:
    m, top = amount(rng, size, 1, (3, 200, 200000)), ceiling(rng, size, 5, 10**9)
    k = rng.randint(1, max(3, top // rng.choice([1, 2, 4, 8, 12, 16])))
    return lines([m, k], numbers(rng, m + 1, rng.choice([1, top // 2, top - 1]), top))


# So many tiny cases stay within the bound on the sum of m.
solve, generate = counted(answer, draw, 66666, summed=True)
