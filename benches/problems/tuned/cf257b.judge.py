"""Codeforces 257B. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, lines, numbers, single

SAMPLES = [("3 1\n", "2 1\n"), ("2 4\n", "3 2\n")]


def answer(tokens: Tokens) -> list[int]:
    fewer, more = sorted(tokens.ints(2))
    return [more - 1, fewer]


def draw(rng: Random, size: str) -> str:
    top = ceiling(rng, size, 12, 100000)
    return lines(numbers(rng, 2, top // 2 if size == "large" else 1, top))


solve, generate = single(answer, draw)
