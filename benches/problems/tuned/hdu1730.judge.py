"""HDU 1730. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, until, xor

SAMPLES = [("3 6\n4 5\n1 2\n1 2\n3 6\n4 5\n1 3\n1 2\n", "BAD LUCK!\nI WIN!\n")]


def answer(tokens: Tokens) -> str:
    n, _ = tokens.ints(2)
    return (
        "I WIN!" if xor(abs(a - b) - 1 for a, b in tokens.rows(n, 2)) else "BAD LUCK!"
    )


def draw(rng: Random, size: str) -> str:
    n, m = amount(rng, size, 1, (3, 50, 1000)), amount(rng, size, 2, (6, 100, 100))
    rows = [rng.sample(range(1, m + 1), 2) for _ in range(n)]
    rest = xor(abs(a - b) - 1 for a, b in rows[1:])
    if rest + 2 <= m and rng.random() < 0.4:
        rows[0] = [1, rest + 2]
    return lines([n, m], *rows)


solve, generate = until("", answer, draw, 100)
