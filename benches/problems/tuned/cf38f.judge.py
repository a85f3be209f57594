"""Codeforces 38F. The statement and its samples are recalled, not read."""

from collections import Counter
from random import Random
from string import ascii_lowercase

from judging import Tokens, amount, lines, single, word

SAMPLES = [
    ("2\naba\nabac\n", "Second\n29 35\n"),
    ("3\nartem\nnik\nmax\n", "First\n2403 1882\n"),
]


def answer(tokens: Tokens) -> str:
    holders: Counter[str] = Counter()
    for w in tokens.words(tokens.number()):
        holders.update({w[i:j] for j in range(len(w) + 1) for i in range(j)})
    best = dict.fromkeys(["", *holders], (False, 0, 0))
    for s in sorted(holders, key=len, reverse=True):
        values = [ord(c) - 96 for c in s]
        wins, own, other = best[s]
        reached = (not wins, sum(values) * max(values) + holders[s] - other, -own)
        for shorter in (s[1:], s[:-1]):
            best[shorter] = max(best[shorter], reached)
    wins, own, other = best[""]
    return f"{'First' if wins else 'Second'}\n{own} {-other}"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (3, 12, 30))
    alphabet = "".join(rng.sample(ascii_lowercase, rng.choice([2, 3, 8, 26])))
    lengths = [amount(rng, size, 1, (5, 15, 30)) for _ in range(n)]
    return lines(
        n, *(word(rng, k - (k > 1) * rng.randint(0, 1), alphabet) for k in lengths)
    )


solve, generate = single(answer, draw)
