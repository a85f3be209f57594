"""Codeforces 662A. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single, xor

SAMPLES = [
    ("2\n1 1\n1 1\n", "0/1\n"),
    ("2\n1 2\n1 2\n", "1/2\n"),
    ("3\n0 4\n1 5\n2 3\n", "1/1\n"),
]


def answer(tokens: Tokens) -> str:
    cards = tokens.rows(tokens.number(), 2)
    basis: dict[int, int] = {}

    def reduced(value: int) -> int:
        while (length := value.bit_length()) in basis:
            value ^= basis[length]
        return value

    for flip in {a ^ b for a, b in cards}:
        if rest := reduced(flip):
            basis[rest.bit_length()] = rest
    if reduced(xor(a for a, _ in cards)):
        return "1/1"
    return f"{2 ** len(basis) - 1}/{2 ** len(basis)}"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (5, 80, 500000))
    top = 2 ** (ceiling(rng, size, 7, 2**59 - 1).bit_length()) - 1
    flips = [0, *numbers(rng, rng.choice([1, 3, 20, 58, 100]), 0, top)]
    fronts = numbers(rng, n, 0, top)
    if rng.random() < 0.6:
        fronts[0] = xor(fronts[1:])
    cards = [
        rng.sample([a, a ^ rng.choice(flips) ^ rng.choice(flips)], 2) for a in fronts
    ]
    return lines(n, *cards)


solve, generate = single(answer, draw)
