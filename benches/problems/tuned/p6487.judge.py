"""Luogu P6487. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, lines, single

SAMPLES = [("4\n", "1\n"), ("7\n", "2\n"), ("8\n", "8\n")]

FIBONACCI = [1, 2]
while FIBONACCI[-1] < 10**15:
    FIBONACCI.append(sum(FIBONACCI[-2:]))


def terms(n: int) -> list[int]:
    found = []
    for term in reversed(FIBONACCI):
        if term <= n:
            found.append(term)
            n -= term
    return found


def answer(tokens: Tokens) -> int:
    return terms(tokens.number())[-1]


def draw(rng: Random, size: str) -> str:
    found = terms(rng.randint(2, ceiling(rng, size, 70, 10**15)))
    return lines(sum(found[: rng.randint(1, len(found))]))


solve, generate = single(answer, draw)
