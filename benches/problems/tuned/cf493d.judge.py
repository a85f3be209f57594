"""Codeforces 493D. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, lines, single

SAMPLES = [("2\n", "white\n1 2\n"), ("3\n", "black\n")]


def answer(tokens: Tokens) -> str:
    return "black" if tokens.number() % 2 else "white\n1 2"


def draw(rng: Random, size: str) -> str:
    return lines(rng.randint(2, ceiling(rng, size, 4, 10**9)))


solve, generate = single(answer, draw)
