"""HDU 2176. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, until, xor

SAMPLES = [
    ("2\n45 45\n3\n3 6 9\n5\n5 7 8 9 10\n0\n", "No\nYes\n9 5\nYes\n8 1\n9 0\n10 3\n")
]


def answer(tokens: Tokens) -> str:
    piles = tokens.sized()
    total = xor(piles)
    wins = [(x, x ^ total) for x in piles if x ^ total < x]
    return lines("Yes" if total else "No", *wins).strip()


def draw(rng: Random, size: str) -> str:
    m = amount(rng, size, 1, (4, 100, 200000))
    piles = numbers(rng, m, 1, ceiling(rng, size, 12, 10**6))
    if 0 < (rest := xor(piles[1:])) <= 10**6 and rng.random() < 0.3:
        piles[0] = rest
    return lines(m, piles)


solve, generate = until("0", answer, draw, 3)
