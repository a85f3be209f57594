"""Luogu P3507. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [("3\n1 3 1\n", "2\n")]


def answer(tokens: Tokens) -> int:
    lead = 0
    for card in sorted(tokens.sized()):
        lead = max(lead, card - lead)
    return lead


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (7, 200, 10**6)), ceiling(rng, size, 20, 10**9)
    return lines(n, numbers(rng, n, rng.choice([1, 1, top // 3]), top))


solve, generate = single(answer, draw)
