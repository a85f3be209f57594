"""HDU 4664. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, mex, numbers, xor

SAMPLES = [("2\n1\n2\n2\n2 2\n", "Carol\nDave\n")]

VALUES: list[int] = []
for count in range(136):
    VALUES.append(mex(VALUES[i] ^ VALUES[count - 2 - i] for i in range(count - 1)))


def value(points: int) -> int:
    return VALUES[min(points, 102 + points % 34)]


def answer(tokens: Tokens) -> str:
    return "Carol" if xor(map(value, tokens.sized())) else "Dave"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (4, 100, 10**6))
    planes = numbers(rng, n, 1, ceiling(rng, size, 150, 10**9))
    rest = xor(map(value, planes[1:]))
    if rest in VALUES and rng.random() < 0.5:
        planes[0] = VALUES.index(rest, 1)
    return lines(n, planes)


solve, generate = counted(answer, draw, 100, summed=True)
