"""HDU 5795. The statement and its sample are recalled, not read.

A large input has one large case or many tiny ones, though the statement bounds no sum.
"""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers, xor

SAMPLES = [("2\n2\n4 4\n3\n1 2 4\n", "Second player wins.\nFirst player wins.\n")]
MOST = 10**9


def value(heap: int) -> int:
    """Its own inverse, for a heap that is not empty."""
    return heap + (heap % 8 == 7) - (heap % 8 == 0)


def answer(tokens: Tokens) -> str:
    return (
        "First player wins."
        if xor(map(value, tokens.sized()))
        else "Second player wins."
    )


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (4, 100, 10**6))
    heaps = numbers(rng, n, 1, ceiling(rng, size, 26, MOST))
    if 0 < (last := value(xor(map(value, heaps[1:])))) <= MOST and rng.random() < 0.5:
        heaps[0] = last
    return lines(n, heaps)


solve, generate = counted(answer, draw, 100, summed=True)
