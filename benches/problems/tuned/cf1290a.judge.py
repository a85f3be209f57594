"""Codeforces 1290A. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [
    (
        "4\n6 4 2\n2 9 2 3 8 5\n4 4 1\n2 13 60 4\n4 1 3\n1 2 2 1\n2 2 0\n1 2\n",
        "8\n4\n1\n1\n",
    )
]


def answer(tokens: Tokens) -> int:
    n, m, k = tokens.ints(3)
    a, told = tokens.ints(n), min(k, m - 1)
    yours = [max(a[i], a[i + n - m]) for i in range(m)]
    return max(min(yours[i : i + m - told]) for i in range(told + 1))


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (7, 60, 3500)), ceiling(rng, size, 12, 10**9)
    m = rng.randint(rng.choice([1, (n + 1) // 2]), n)
    k = rng.randrange(rng.choice([m, m, n]))
    return lines([n, m, k], numbers(rng, n, 1, top))


solve, generate = counted(answer, draw, 3500 // 7, summed=True)
