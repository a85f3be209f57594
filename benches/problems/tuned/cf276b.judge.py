"""Codeforces 276B. The statement and its samples are recalled, not read."""

from collections import Counter
from random import Random
from string import ascii_lowercase

from judging import Tokens, amount, lines, single, word

SAMPLES = [("aba\n", "First\n"), ("abca\n", "Second\n")]


def answer(tokens: Tokens) -> str:
    odd = sum(times % 2 for times in Counter(tokens.word()).values())
    return "First" if odd == 0 or odd % 2 else "Second"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (6, 100, 1000))
    alphabet = "".join(rng.sample(ascii_lowercase, rng.choice([2, 4, 26])))
    pairs = rng.choice([0, 0, n // 2, max(0, n // 2 - 1)])
    letters = word(rng, pairs, alphabet) * 2 + word(rng, n - 2 * pairs, alphabet)
    return lines("".join(rng.sample(letters, n)))


solve, generate = single(answer, draw)
