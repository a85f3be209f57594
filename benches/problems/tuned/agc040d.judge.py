"""AtCoder AGC040 D. The statement and its samples are recalled, not read."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [
    ("2\n3 2\n1 2\n", "1 4\n"),
    ("4\n1 5\n4 7\n2 1\n8 4\n", "1 2\n"),
    ("3\n4 1\n5 2\n6 3\n", "0 1\n"),
]


def answer(tokens: Tokens) -> list[int]:
    n = tokens.number()
    beams = sorted(tokens.rows(n, 2), key=max, reverse=True)
    total, climbs = (
        sum(a for a, _ in beams),
        list(accumulate(map(max, beams), initial=0)),
    )
    # Ringo's last losing start is on beam k, and as few beams as can be lie to its right.
    best = Fraction(0)
    for k, (a, b) in enumerate(beams):
        used, own = bisect_left(climbs, total - b), 0
        if used > k:
            own = max(a, b)
            used = bisect_left(climbs, total - b + own)
        if used <= n:
            short = max(0, total - climbs[used] + own)
            best = max(best, n - used + (own > 0) - Fraction(short, b))
    return list((best / n).as_integer_ratio())


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (5, 60, 100000)), ceiling(rng, size, 9, 10**9)
    a, b = (numbers(rng, n, 1, rng.choice([top, top, top // 3])) for _ in range(2))
    if rng.random() < 0.2:
        b = [min(top, max(1, time + rng.randint(-3, 3))) for time in a]
    return lines(n, *zip(a, b, strict=True))


solve, generate = single(answer, draw)
