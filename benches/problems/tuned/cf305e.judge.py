"""Codeforces 305E. The statement and its samples are recalled, not read."""

from itertools import groupby
from random import Random
from string import ascii_lowercase

from judging import Tokens, amount, lines, mex, single, xor

SAMPLES = [("abacaba\n", "First\n2\n"), ("abcde\n", "Second\n")]

RUNS = [0]


def after_cut(length: int, i: int) -> int:
    return RUNS[max(0, i - 1)] ^ RUNS[max(0, length - i - 2)]


def value(length: int) -> int:
    """The Grundy value of so many centres in a row."""
    while (n := len(RUNS)) <= length:
        RUNS.append(mex(after_cut(n, i) for i in range((n + 1) // 2)))
    return RUNS[length]


def answer(tokens: Tokens) -> str:
    s = tokens.word()
    groups = groupby(range(1, len(s) - 1), lambda i: s[i - 1] == s[i + 1])
    runs = [list(run) for centres, run in groups if centres]
    total = xor(value(len(run)) for run in runs)
    for run in runs:
        for i, place in enumerate(run):
            if after_cut(len(run), i) == total ^ value(len(run)):
                return f"First\n{place + 1}"
    return "Second"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (16, 300, 5000))
    alphabet = ascii_lowercase[: rng.choice([2, 3, 26])]
    fresh = rng.choice([0, 3 / n, 0.1, 0.5])
    s = []
    for i in range(n):
        s.append(rng.choice(alphabet) if i < 2 or rng.random() < fresh else s[-2])
    return lines("".join(s))


solve, generate = single(answer, draw)
