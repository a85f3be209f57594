"""AtCoder ARC155 D. The statement and its samples are recalled, not read."""

from collections import Counter
from math import gcd
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [
    ("4\n2 3 4 6\n", "Takahashi\nAoki\nTakahashi\nAoki\n"),
    ("4\n2 155 155 155\n", "Takahashi\nTakahashi\nTakahashi\nTakahashi\n"),
    (
        (
            "20\n2579 25823 32197 55685 73127 73393 74033 95252 104289 114619 139903 "
            "144912 147663 149390 155806 169494 175264 181477 189686 196663\n"
        ),
        (
            "Takahashi\nAoki\nTakahashi\nAoki\nTakahashi\nTakahashi\nTakahashi\n"
            "Takahashi\nAoki\nTakahashi\nTakahashi\nAoki\nAoki\nAoki\nAoki\nAoki\n"
            "Takahashi\nTakahashi\nAoki\nTakahashi\n"
        ),
    ),
]


def answer(tokens: Tokens) -> str:
    a = tokens.sized()
    copies, top = Counter(a), max(a)
    divisors: list[list[int]] = [[] for _ in range(top + 1)]
    multiples = [0] * (top + 1)
    for d in range(2, top + 1):
        for x in range(d, top + 1, d):
            divisors[x].append(d)
            multiples[d] += copies.get(x, 0)
    # Whether the mover wins, by G and by the parity of the moves made.
    wins: dict[int, list[bool]] = {}
    for g in range(2, top + 1):
        if not multiples[g]:
            continue
        exact = {d: multiples[d] for d in divisors[g]}
        for d in reversed(divisors[g]):
            for lower in divisors[d][:-1]:
                exact[lower] -= exact[d]
        reached = [d for d in divisors[g][:-1] if exact[d]]
        wins[g] = [any(not wins[d][1 - made] for d in reached) for made in (0, 1)]
        if not any(wins[g]):
            wins[g] = [(multiples[g] - made) % 2 == 1 for made in (0, 1)]
    return "\n".join("Aoki" if wins[x][1] else "Takahashi" for x in a)


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 2, (8, 100, 200000)), ceiling(rng, size, 36, 200000)
    a = numbers(rng, n, 2, top)
    if rng.random() < 0.5:
        factors = rng.choices([2, 3, 4, 6, 10, 15, 30], k=n)
        a = [max(f, x - x % f) for x, f in zip(a, factors, strict=True)]
    return lines(n, a) if gcd(*a) == 1 else draw(rng, size)


solve, generate = single(answer, draw)
