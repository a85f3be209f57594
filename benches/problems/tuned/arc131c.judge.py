"""AtCoder ARC131 C. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, single, xor

SAMPLES = [
    ("6\n9 14 11 3 5 8\n", "Lose\n"),
    ("1\n131\n", "Win\n"),
    ("8\n12 23 34 45 56 78 89 98\n", "Win\n"),
]


def answer(tokens: Tokens) -> str:
    a = tokens.sized()
    return "Win" if len(a) % 2 or xor(a) in a else "Lose"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (8, 100, 400000))
    top = max(2 * n, ceiling(rng, size, 20, rng.choice([2**29 - 1, 10**9])))
    a = rng.sample(range(1, top + 1), n)
    # With this as the first number, eating the last one wins at once.
    closing = xor(a[1:-1])
    if 0 < closing <= 10**9 and closing not in a and rng.random() < 0.4:
        a[0] = closing
    rng.shuffle(a)
    return lines(n, a) if xor(a) else draw(rng, size)


solve, generate = single(answer, draw)
