"""HDU 2188. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, counted, lines

SAMPLES = [("2\n8 10\n11 10\n", "Grass\nRabbit\n")]


def answer(tokens: Tokens) -> str:
    n, m = tokens.ints(2)
    return "Grass" if n % (m + 1) else "Rabbit"


def draw(rng: Random, size: str) -> str:
    top = ceiling(rng, size, 30, 10000)
    n, m = rng.randint(1, top), rng.randint(1, rng.choice([10, top]))
    if n > m and rng.random() < 0.5:
        n -= n % (m + 1)
    return lines([n, m])


solve, generate = counted(answer, draw, 1000)
