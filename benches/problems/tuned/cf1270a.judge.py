"""Codeforces 1270A. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines

SAMPLES = [("2\n2 1 1\n2\n1\n5 2 3\n2 3\n1 4 5\n", "YES\nNO\n")]


def answer(tokens: Tokens) -> str:
    _, k1, k2 = tokens.ints(3)
    return "YES" if max(tokens.ints(k1)) > max(tokens.ints(k2)) else "NO"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (6, 30, 100))
    cards, k1 = rng.sample(range(1, n + 1), n), rng.randint(1, n - 1)
    return lines([n, k1, n - k1], cards[:k1], cards[k1:])


solve, generate = counted(answer, draw, 100)
