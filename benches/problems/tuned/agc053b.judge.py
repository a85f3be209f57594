"""AtCoder AGC053 B. The statement and its samples are recalled, not read."""

from heapq import heappush, heappushpop
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [("3\n1 2 3 4 5 6\n", "15\n"), ("4\n1 4 5 8 7 6 3 2\n", "20\n")]


def answer(tokens: Tokens) -> int:
    n = tokens.number()
    values = tokens.ints(2 * n)
    kept: list[int] = []
    for i in range(n):
        heappush(kept, values[n - 1 - i])
        heappushpop(kept, values[n + i])
    return sum(kept)


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (6, 100, 200000))
    return lines(n, numbers(rng, 2 * n, 0, ceiling(rng, size, 20, 10**9)))


solve, generate = single(answer, draw)
