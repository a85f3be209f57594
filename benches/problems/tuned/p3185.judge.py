"""Luogu P3185. The statement and its samples are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, amount, ceiling, counted, lines, mex, numbers, xor

SAMPLES = [("2\n4\n1 0 1 5000\n3\n0 0 1\n", "0 2 3\n1\n-1 -1 -1\n0\n")]


@cache
def grundy(later: int) -> int:
    """The value of a bean with so many bottles after its own."""
    return mex(grundy(j) ^ grundy(k) for j in range(later) for k in range(j + 1))


def answer(tokens: Tokens) -> str:
    p = tokens.sized()
    n = len(p)
    values = [grundy(n - 1 - i) for i in range(n)]
    total = xor(values[i] for i in range(n) if p[i] % 2)
    winning = [
        f"{i} {j} {k}"
        for i in range(n)
        for j in range(i + 1, n)
        for k in range(j, n)
        if p[i] and values[i] ^ values[j] ^ values[k] == total
    ]
    return f"{winning[0] if winning else '-1 -1 -1'}\n{len(winning)}"


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 2, (5, 21, 21)), ceiling(rng, size, 2, 10000)
    p = [beans * (rng.random() < 0.8) for beans in numbers(rng, n, 0, top)]
    return lines(n, [beans // 2 * 2 for beans in p] if rng.random() < 0.1 else p)


solve, generate = counted(answer, draw, 10)
