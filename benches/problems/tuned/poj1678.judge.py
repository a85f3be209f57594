"""POJ 1678. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines, numbers

SAMPLES = [("3\n6 1 2\n1 3 -2 5 -3 6\n2 1 2\n-2 -1\n2 1 2\n1 0\n", "-3\n0\n1\n")]

NO_PICK = -(10**18)


def answer(tokens: Tokens) -> int:
    n, a, b = tokens.ints(3)
    pool = sorted({x for x in tokens.ints(n) if x > 0}, reverse=True)
    picked = [NO_PICK] * (max(pool, default=0) + b + 1)

    def margin(last: int) -> int:
        best = max(picked[last + a : last + b + 1])
        return 0 if best == NO_PICK else best

    for x in pool:
        picked[x] = x - margin(x)
    return margin(0)


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (10, 200, 10000))
    b = amount(rng, size, 2, (7, 100, 100))
    a = rng.randint(1, rng.choice([b // 2, b - 1]))
    top = min(9999, max(b, n * (b - a) // 3))
    return lines([n, a, b], numbers(rng, n, rng.choice([-top, -2, 1]), top))


solve, generate = counted(answer, draw, 20)
