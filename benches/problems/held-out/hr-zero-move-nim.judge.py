"""HackerRank Zero-Move Nim. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers, xor

SAMPLES = [("2\n2\n1 2\n2\n2 2\n", "W\nL\n")]


def swapped(pile: int) -> int:
    """The Grundy value of a pile, and also the pile of a Grundy value."""
    return pile + 1 if pile % 2 else pile - 1


def answer(tokens: Tokens) -> str:
    return "W" if xor(map(swapped, tokens.sized())) else "L"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (4, 20, 100))
    piles = numbers(rng, n, 1, ceiling(rng, size, 8, 10**9))
    last = swapped(xor(map(swapped, piles[1:])))
    if 1 <= last <= 10**9 and rng.random() < 0.5:
        piles[0] = last
    return lines(n, piles)


solve, generate = counted(answer, draw, 500)
