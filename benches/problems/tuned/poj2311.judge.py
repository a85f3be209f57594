"""POJ 2311. The statement and its sample are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, ceiling, lines, mex, numbers, until

SAMPLES = [("2 2\n3 2\n4 2\n", "LOSE\nLOSE\nWIN\n")]


@cache
def grundy(w: int, h: int) -> int:
    """Whoever cuts off a strip of width 1 loses, so such cuts are no moves."""
    if w > h:
        return grundy(h, w)
    across = [grundy(x, h) ^ grundy(w - x, h) for x in range(2, w // 2 + 1)]
    along = [grundy(w, y) ^ grundy(w, h - y) for y in range(2, h // 2 + 1)]
    return mex(across + along)


for width in range(2, 201):
    for height in range(width, 201):
        grundy(width, height)


def answer(tokens: Tokens) -> str:
    return "WIN" if grundy(*tokens.ints(2)) else "LOSE"


def draw(rng: Random, size: str) -> str:
    if size == "tiny":
        w = rng.randint(2, 5)
        return lines(rng.sample([w, rng.randint(2, min(10, 28 // w))], 2))
    return lines(numbers(rng, 2, 2, ceiling(rng, size, 10, 200)))


solve, generate = until("", answer, draw, 1000)
