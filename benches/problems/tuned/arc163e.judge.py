"""AtCoder ARC163 E. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [
    (
        "5\n2\n3 1\n5\n1 1 1 1 1\n4\n0 0 0 0\n4\n8 1 6 4\n5\n3 8 7 12 15\n",
        "Bob\nAlice\nBob\nBob\nAlice\n",
    )
]


def answer(tokens: Tokens) -> str:
    a = tokens.sized()
    lone = any(len({v >> shift & 3 for v in a} - {0}) == 1 for shift in range(0, 30, 2))
    return "Alice" if lone else "Bob"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (3, 30, 100))
    a = numbers(rng, n, 0, ceiling(rng, size, 31, 10**9))
    if size != "tiny" and rng.random() < 0.5:
        shift, digit = 2 * rng.randrange(14), rng.randint(1, 3)
        a = [v if v >> shift & 3 == digit else v & ~(3 << shift) for v in a]
    return lines(n, a)


solve, generate = counted(answer, draw, 100)
