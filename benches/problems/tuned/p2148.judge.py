"""Luogu P2148. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers, xor

SAMPLES = [("2\n4\n1 2 3 1\n6\n1 1 1 1 1 1\n", "YES\nNO\n")]


def value(a: int, b: int) -> int:
    bits = (a - 1) | (b - 1)
    return (bits ^ (bits + 1)).bit_length() - 1


def total(piles: list[int]) -> int:
    return xor(map(value, piles[::2], piles[1::2]))


def answer(tokens: Tokens) -> str:
    return "YES" if total(tokens.sized()) else "NO"


def draw(rng: Random, size: str) -> str:
    n = 2 * amount(rng, size, 1, (3, 50, 10000))
    top = ceiling(rng, size, 20, 2 * 10**9)
    piles = numbers(rng, n, 1, top)
    if (evening := 1 << total(piles[2:])) <= top and rng.random() < 0.5:
        piles[:2] = evening, rng.randint(1, evening)
    return lines(n, piles)


solve, generate = counted(answer, draw, 20)
