"""CSES 2208. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [("3\n3\n1 2 3\n2\n2 2\n4\n5 5 4 5\n", "first\nsecond\nfirst\n")]


def answer(tokens: Tokens) -> str:
    return "first" if any(x % 2 for x in tokens.sized()) else "second"


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (4, 100, 200000)), ceiling(rng, size, 6, 10**9)
    heaps = [2 * x for x in numbers(rng, n, 1, top // 2)]
    for i in rng.sample(range(n), rng.choice([0, 0, 1, rng.randint(1, n)])):
        heaps[i] -= 1
    return lines(n, heaps)


solve, generate = counted(answer, draw, 50000, summed=True)
