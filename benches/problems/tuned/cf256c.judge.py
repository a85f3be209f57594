"""Codeforces 256C. The statement and its samples are recalled, not read."""

from bisect import bisect_left
from random import Random

from judging import Tokens, amount, lines, single, xor

SAMPLES = [
    ("1\n1\n", "Rublo\n"),
    ("2\n1 2\n", "Rublo\n"),
    ("10\n1 2 3 4 5 6 7 8 9 10\n", "Furlo\n"),
]

ENDS = [3, 15, 81, 6723, 50625, 2562991875, 777777777777]
VALUES = [0, 1, 2, 0, 3, 1, 2]


def answer(tokens: Tokens) -> str:
    return (
        "Furlo"
        if xor(VALUES[bisect_left(ENDS, x)] for x in tokens.sized())
        else "Rublo"
    )


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (4, 100, 77777))
    ends = ENDS[:5] if size == "tiny" else ENDS
    a = [
        rng.choice([rng.randint(1, end), end, min(end + 1, ENDS[-1])])
        for end in rng.choices(ends, k=n)
    ]
    if rng.random() < 0.3:
        a[0] = ENDS[VALUES.index(xor(VALUES[bisect_left(ENDS, x)] for x in a[1:]))]
    return lines(n, a)


solve, generate = single(answer, draw)
