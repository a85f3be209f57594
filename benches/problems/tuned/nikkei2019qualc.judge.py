"""AtCoder Nikkei 2019 Qualifier C. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [
    ("3\n10 10\n20 20\n30 30\n", "20\n"),
    ("3\n20 10\n20 20\n20 30\n", "20\n"),
    ("6\n" + "1 1000000000\n" * 6, "-2999999997\n"),
]


def answer(tokens: Tokens) -> int:
    dishes = sorted(tokens.rows(tokens.number(), 2), key=sum, reverse=True)
    return sum(a for a, _ in dishes[::2]) - sum(b for _, b in dishes[1::2])


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (7, 60, 100000)), ceiling(rng, size, 12, 10**9)
    a = numbers(rng, n, 1, rng.choice([top, top, 5]))
    b = [top + 1 - x for x in a] if rng.random() < 0.2 else numbers(rng, n, 1, top)
    return lines(n, *zip(a, b, strict=True))


solve, generate = single(answer, draw)
