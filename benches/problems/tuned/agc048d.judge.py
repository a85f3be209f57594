"""AtCoder AGC048 D. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [("3\n1\n10\n2\n3 2\n3\n2 1 2\n", "First\nFirst\nSecond\n")]
MOST = 10**9


def needed(a: list[int]) -> int:
    """The least first pile that wins. Each interval has that for either end's player, moving first."""
    left = right = [1] * len(a)
    for gap in range(1, len(a)):
        starts = range(len(a) - gap)
        left, right = (
            [
                1
                if a[i + gap] < right[i + 1]
                else left[i] + a[i + gap] - right[i + 1] + 1
                for i in starts
            ],
            [
                1 if a[i] < left[i] else right[i + 1] + a[i] - left[i] + 1
                for i in starts
            ],
        )
    return left[0]


def answer(tokens: Tokens) -> str:
    a = tokens.sized()
    return "First" if a[0] >= needed(a) else "Second"


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (6, 30, 100)), ceiling(rng, size, 7, MOST)
    a = numbers(rng, n, 1, top)
    if 1 < (least := needed(a)) <= MOST and rng.random() < 0.5:
        a[0] = least - rng.randint(0, 1)
    return lines(n, a)


solve, generate = counted(answer, draw, 100)
