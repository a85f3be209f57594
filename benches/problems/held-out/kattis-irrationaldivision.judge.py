"""Kattis Irrational Division. The statement is recalled, not read, and the samples are made up."""

from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [("1 2\n", "2\n"), ("2 2\n", "0\n")]


def answer(tokens: Tokens) -> int:
    p, q = tokens.ints(2)
    if p % 2 == 0:
        return 0
    return 1 if q % 2 else 2 * (p < q)


def draw(rng: Random, size: str) -> str:
    return lines([amount(rng, size, 1, (8, 60, 100)) for _ in range(2)])


solve, generate = single(answer, draw)
