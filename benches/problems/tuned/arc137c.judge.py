"""AtCoder ARC137 C. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, single

SAMPLES = [("2\n2 4\n", "Alice\n"), ("3\n0 1 2\n", "Bob\n")]


def answer(tokens: Tokens) -> str:
    a = tokens.sized()
    return "Alice" if a[-1] - a[-2] > 1 or (a[-1] - len(a)) % 2 == 0 else "Bob"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (5, 100, 300000))
    a = sorted(rng.sample(range(max(n, ceiling(rng, size, 12, 10**9)) + 1), n))
    if rng.random() < 0.7:
        a[-1] = a[-2] + 1
    return lines(n, a)


solve, generate = single(answer, draw)
