"""Codeforces 832A. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, lines, single

SAMPLES = [("1 1\n", "YES\n"), ("10 4\n", "NO\n")]


def answer(tokens: Tokens) -> str:
    n, k = tokens.ints(2)
    return "YES" if n // k % 2 else "NO"


def draw(rng: Random, size: str) -> str:
    n = rng.randint(1, ceiling(rng, size, 30, 10**18))
    return lines([n, rng.randint(1, min(n, round(n ** rng.random())))])


solve, generate = single(answer, draw)
