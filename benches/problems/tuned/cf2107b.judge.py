"""Codeforces 2107B. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [("3\n3 1\n2 1 2\n3 1\n1 1 3\n2 1\n1 4\n", "Tom\nTom\nJerry\n")]


def answer(tokens: Tokens) -> str:
    n, k = tokens.ints(2)
    a = sorted(tokens.ints(n))
    odd = sum(a) % 2
    a[-1] -= 1
    return "Tom" if odd and max(a) - min(a) <= k else "Jerry"


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 2, (4, 100, 100000)), ceiling(rng, size, 6, 10**9)
    a = numbers(rng, n, 1, top)
    if rng.random() < 0.3:
        a[rng.randrange(n)] = max(a)
    close = max(a) - min(a) + rng.randint(-2, 1)
    k = close if rng.random() < 0.7 else rng.randint(1, top)
    return lines([n, max(1, k)], a)


solve, generate = counted(answer, draw, 10000, summed=True)
