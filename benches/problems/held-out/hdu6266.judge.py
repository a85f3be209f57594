"""HDU 6266. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [("2\n3 1\n1 1 2\n3 2\n1 1 2\n", "Yes\nNo\n")]


def answer(tokens: Tokens) -> str:
    n, d = tokens.ints(2)
    big = n - tokens.ints(n).count(1)
    lost = [(0, 0)] if d == 1 else [(0, 1), (1, 0), (1, 1)]
    return "No" if (n % 3, big) in lost else "Yes"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (6, 60, 10**6))
    big = min(n, rng.choice([0, 1, 1, 2, n]))
    piles = [1] * (n - big) + numbers(rng, big, 2, ceiling(rng, size, 3, 10**9))
    rng.shuffle(piles)
    return lines([n, rng.randint(1, 2)], piles)


solve, generate = counted(answer, draw, 20, summed=True)
