"""HDU 2149. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, lines, until

SAMPLES = [("4 2\n3 2\n3 5\n", "1\nnone\n3 4 5\n")]


def answer(tokens: Tokens) -> object:
    m, n = tokens.ints(2)
    return list(range(m, n + 1)) or m % (n + 1) or "none"


def draw(rng: Random, size: str) -> str:
    top = ceiling(rng, size, 15, 1099)
    m, n = rng.randint(1, top), rng.randint(1, rng.choice([top // 4, top]))
    if m > n and rng.random() < 0.3:
        m -= m % (n + 1)
    return lines((m, n))


solve, generate = until("", answer, draw, 100)
