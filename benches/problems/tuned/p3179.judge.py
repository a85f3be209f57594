"""Luogu P3179. The statement and its samples are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, amount, lines, mex, single, xor

SAMPLES = [("3\n2\n2\n1 2\n2\n2 3\n", "Yes\nNo\n")]


@cache
def grundy(multiples: int) -> int:
    """The value of a lone white cell that has so many multiples in the array."""
    seen, flipped, k = {0}, 0, 2
    while k <= multiples:
        quotient = multiples // k
        end, value = multiples // quotient + 1, flipped ^ grundy(quotient)
        seen.add(value)
        if (end - k) % 2:
            flipped = value
        k = end
    return mex(seen)


def answer(tokens: Tokens) -> str:
    n, k = tokens.ints(2)
    values = [xor(grundy(n // x) for x in tokens.sized()) for _ in range(k)]
    return "\n".join("Yes" if value else "No" for value in values)


def draw(rng: Random, size: str) -> str:
    n = 10**9 if size == "large" else amount(rng, size, 1, (10, 5000, 10**9))
    queries = []
    for _ in range(amount(rng, size, 1, (5, 20, 100))):
        w, white = min(n, amount(rng, size, 1, (5, 20, 100))), set[int]()
        paired = rng.random() < 0.5
        while len(white) < w:
            x = rng.randint(1, round(n ** rng.random()))
            # Cells with as many multiples cancel.
            twins = {x, n // (n // x)}
            if paired and len(twins - white) == 2 and len(white) + 2 <= w:
                white |= twins
            elif not paired or n < 5000 or len(white) + 1 == w:
                white.add(x)
        if size != "large" and rng.random() < 0.5:
            value = xor(grundy(n // x) for x in white)
            white ^= set([x for x in range(1, n + 1) if grundy(n // x) == value][:1])
        white = white or {n}
        queries.append(lines(len(white), rng.sample(sorted(white), len(white))))
    return lines(n, len(queries)) + "".join(queries)


solve, generate = single(answer, draw)
