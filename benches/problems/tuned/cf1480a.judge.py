"""Codeforces 1480A. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines, word

SAMPLES = [("3\na\nbbbb\naz\n", "b\nazaz\nby\n")]


def answer(tokens: Tokens) -> str:
    choices = ("ab", "zy")
    return "".join(
        choices[i % 2][c == choices[i % 2][0]] for i, c in enumerate(tokens.word())
    )


def draw(rng: Random, size: str) -> str:
    alphabet = rng.choice(["az", "abyz", "abcdefghijklmnopqrstuvwxyz"])
    return lines(word(rng, amount(rng, size, 1, (6, 50, 50)), alphabet))


solve, generate = counted(answer, draw, 1000)
