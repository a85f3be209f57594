"""AtCoder ABC027 C. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, lines, single

SAMPLES = [
    ("1\n", "Aoki\n"),
    ("5\n", "Takahashi\n"),
    ("7\n", "Aoki\n"),
    ("10\n", "Takahashi\n"),
    ("123456789123456789\n", "Aoki\n"),
]


def answer(tokens: Tokens) -> str:
    n, x, turn = tokens.number(), 1, 0
    while x <= n:
        x, turn = 2 * x + (n.bit_length() + turn) % 2, 1 - turn
    return "Aoki" if turn else "Takahashi"


def draw(rng: Random, size: str) -> str:
    n = rng.randint(1, ceiling(rng, size, rng.choice([20, 200]), 10**18))
    if rng.random() < 0.3:  # The winner changes at 1010... in binary.
        edge = int(("10" * 30)[: n.bit_length()], 2)
        n = max(1, edge + rng.randint(-2, 1))
    return lines(n)


solve, generate = single(answer, draw)
