"""POJ 3537. The statement and its samples are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, lines, mex, single

SAMPLES = [("3\n", "1\n"), ("6\n", "2\n")]


@cache
def grundy() -> list[int]:
    """A cross spoils two cells on each side of it."""
    values = [0]
    for n in range(1, 2001):
        parts = ((max(0, i - 2), max(0, n - i - 3)) for i in range((n + 1) // 2))
        values.append(mex(values[left] ^ values[right] for left, right in parts))
    return values


def answer(tokens: Tokens) -> int:
    return 1 if grundy()[tokens.number()] else 2


def draw(rng: Random, size: str) -> str:
    least, most = {"tiny": (3, 13), "medium": (14, 300), "large": (301, 2000)}[size]
    lengths = range(least, most + 1)
    lost = [n for n in lengths if not grundy()[n]]
    return lines(rng.choice(lost if lost and rng.random() < 0.4 else lengths))


solve, generate = single(answer, draw)
