"""Luogu P4706. The statement and its samples are recalled, not read."""

from collections.abc import Iterator
from functools import cache
from math import isqrt
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single, xor

SAMPLES = [("3\n3 1 2\n", "332748118\n")]

MODULUS = 998244353


@cache
def sieve(n: int) -> tuple[list[int], list[bool]]:
    """Each number's least prime, and whether it is the product of an odd count of primes."""
    least, odd = list(range(n + 1)), [False] * (n + 1)
    for d in range(isqrt(n), 1, -1):
        least[d * d :: d] = [d] * (n // d - d + 1)
    for x in range(2, n + 1):
        odd[x] = not odd[x // least[x]]
    return least, odd


def primes(x: int, least: list[int]) -> Iterator[int]:
    while x > 1:
        yield (p := least[x])
        while x % p == 0:
            x //= p


def answer(tokens: Tokens) -> int:
    a = [0, *tokens.sized()]
    least, odd = sieve(1 << len(a).bit_length())
    total = xor(stones for x, stones in enumerate(a) if odd[x])
    wins = moves = 0
    for x, stones in enumerate(a):
        for p in primes(x, least):
            pile = stones if odd[x] else a[x // p]
            growth = (pile ^ total) - pile
            wins += 0 < (-growth if odd[x] else growth) <= stones
            moves += stones
    return wins * pow(moves, MODULUS - 2, MODULUS) % MODULUS


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (8, 300, 10**6))
    a = numbers(rng, n, 0, ceiling(rng, size, 2 if n > 5 else 5, 10**9))
    if not any(a[1:]):
        a[-1] = 1
    return lines(n, a)


solve, generate = single(answer, draw)
