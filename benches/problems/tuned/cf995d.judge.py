"""Codeforces 995D. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, close_to, lines, numbers, single

SAMPLES = [
    ("2 2\n0 1 2 3\n2 5\n0 4\n", "1.500000\n2.250000\n3.250000\n"),
    ("1 0\n2 3\n", "2.500000\n"),
    ("2 0\n1 1 1 1\n", "1.000000\n"),
]


def answer(tokens: Tokens) -> str:
    n, r = tokens.ints(2)
    table = tokens.ints(2**n)
    sums = [sum(table)]
    for z, g in tokens.rows(r, 2):
        sums.append(sums[-1] + g - table[z])
        table[z] = g
    return "\n".join(f"{total / 2**n:.9f}" for total in sums)


def draw(rng: Random, size: str) -> str:
    n, r = amount(rng, size, 1, (3, 8, 18)), amount(rng, size, 0, (3, 50, 2**18))
    top = ceiling(rng, size, 9, 10**9)
    changes = [(rng.randrange(2**n), rng.randint(0, top)) for _ in range(r)]
    return lines([n, r], numbers(rng, 2**n, 0, top), *changes)


solve, generate = single(answer, draw)
accepts = close_to(solve, 1e-6)
