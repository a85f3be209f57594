"""Luogu P1290. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, counted, lines

SAMPLES = [("2\n25 7\n24 15\n", "Stan wins\nOllie wins\n")]


def answer(tokens: Tokens) -> str:
    lesser, greater = sorted(tokens.ints(2))
    stan = True
    while lesser < greater < 2 * lesser:
        lesser, greater, stan = greater - lesser, lesser, not stan
    return "Stan wins" if stan else "Ollie wins"


def draw(rng: Random, size: str) -> str:
    m = rng.randint(1, ceiling(rng, size, 30, 2**31 - 1))
    golden = round(m * (5**0.5 - 1) / 2) + rng.randint(-1, 1)
    n = rng.choice(
        [m, golden, golden, rng.randint(1, m), rng.randint(1, m), rng.randint(1, 9)]
    )
    return lines(rng.sample([m, max(1, n)], 2))


solve, generate = counted(answer, draw, 6)
