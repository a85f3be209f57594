"""Codeforces 1860C. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines

SAMPLES = [("4\n3\n2 1 3\n2\n2 1\n3\n1 2 3\n4\n2 1 4 3\n", "1\n0\n1\n2\n")]


def answer(tokens: Tokens) -> int:
    p = tokens.sized()
    least, lucky = p[0], [len(p) + 1]
    for x in p:
        if least < x < lucky[-1]:
            lucky.append(x)
        least = min(least, x)
    return len(lucky) - 1


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (9, 100, 300000))
    slope, noise = rng.choice([-1, -1, -1, 1]), rng.choice([2, 5, 30, 100 * n])
    p = sorted(range(1, n + 1), key=lambda x: slope * x + noise * rng.random())
    return lines(n, p)


solve, generate = counted(answer, draw, 10000, summed=True)
