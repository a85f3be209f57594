"""Codeforces 451A. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [("2 2\n", "Malvika\n"), ("2 3\n", "Malvika\n"), ("3 3\n", "Akshat\n")]


def answer(tokens: Tokens) -> str:
    return "Akshat" if min(tokens.ints(2)) % 2 else "Malvika"


def draw(rng: Random, size: str) -> str:
    return lines([amount(rng, size, 1, (6, 60, 100)) for _ in range(2)])


solve, generate = single(answer, draw)
