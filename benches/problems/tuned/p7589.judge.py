"""Luogu P7589. The statement and its limits are recalled, not read. The samples are made here."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, xor

SAMPLES = [("3\n1 1 1\n0 0 1\n1 2 2\n0 3 -1\n2 1 2\n0 0 3\n1 5 2\n", "No\nYes\nNo\n")]


def answer(tokens: Tokens) -> str:
    n, _, _ = tokens.ints(3)
    return "Yes" if xor(abs(b - w) - 1 for _, b, w in tokens.rows(n, 3)) else "No"


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (3, 20, 100)), ceiling(rng, size, 2, 1000)
    k, d = (
        amount(rng, size, 1, (1 if n > 2 else 2, 20, 100)),
        amount(rng, size, 1, (2, 20, 20)),
    )
    pieces = [rng.sample(range(-top, top + 1), 2) for _ in range(n)]
    gap = xor(abs(b - w) - 1 for b, w in pieces[1:]) + 1
    if gap <= 2 * top and rng.random() < 0.4:
        x = rng.randint(-top, top - gap)
        pieces[0] = rng.sample([x, x + gap], 2)
    heights = rng.sample(range(-1000, 1001), n)
    return lines(
        [n, k, d], *([y, *pair] for y, pair in zip(heights, pieces, strict=True))
    )


solve, generate = counted(answer, draw, 100)
