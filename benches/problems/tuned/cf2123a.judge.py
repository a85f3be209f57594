"""Codeforces 2123A. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, counted, lines

SAMPLES = [("5\n2\n4\n5\n7\n100\n", "Alice\nBob\nAlice\nAlice\nBob\n")]


def answer(tokens: Tokens) -> str:
    return "Alice" if tokens.number() % 4 else "Bob"


def draw(rng: Random, size: str) -> str:
    return lines(rng.randint(1, {"tiny": 10, "medium": 40, "large": 100}[size]))


solve, generate = counted(answer, draw, 100)
