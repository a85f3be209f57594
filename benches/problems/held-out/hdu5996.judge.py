"""HDU 5996. The statement and its samples are recalled, not read."""

from itertools import compress
from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers, xor

SAMPLES = [("2\n2\n0\n1000 1\n4\n0 1 0\n2 3 3 3\n", "win\nlose\n")]


def odd_depths(parents: list[int], stones: list[int]) -> int:
    odd = [False]
    for parent in parents:
        odd.append(not odd[parent])
    return xor(compress(stones, odd))


def answer(tokens: Tokens) -> str:
    n = tokens.number()
    return "win" if odd_depths(tokens.ints(n - 1), tokens.ints(n)) else "lose"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (5, 100, 100000))
    reach = rng.choice([1, 2, 5, n])
    parents = [rng.randrange(max(0, v - reach), v) for v in range(1, n)]
    stones = numbers(rng, n, 0, ceiling(rng, size, 3, 2**27 - 1))
    if n > 1 and rng.random() < 0.4:
        stones[1] ^= odd_depths(parents, stones)
    return lines(n, parents, stones)


solve, generate = counted(answer, draw, 7)
