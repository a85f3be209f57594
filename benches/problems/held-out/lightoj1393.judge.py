"""LightOJ 1393. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, counted, lines, numbers, xor

SAMPLES = [("1\n2 2\n1 1\n1 1\n", "Case 1: lose\n")]


def odd_cells(grid: list[list[int]]) -> int:
    """The xor of the cells at an odd distance from the last."""
    return xor(xor(row[::-1][1 - i % 2 :: 2]) for i, row in enumerate(reversed(grid)))


def answer(tokens: Tokens) -> str:
    r, c = tokens.ints(2)
    return "win" if odd_cells(tokens.rows(r, c)) else "lose"


def draw(rng: Random, size: str) -> str:
    if size == "tiny":
        r, c = rng.choice([(1, 1), (1, 4), (3, 1), (2, 2), (2, 3), (3, 2)])
    elif size == "medium":
        r, c = numbers(rng, 2, 1, 12)
    else:
        r = rng.choice([1, 7, 200, 223, 1000])
        c = 50000 // r
    most = ceiling(rng, size, 2, 2**29 - 1)
    grid = [numbers(rng, c, 0, most) for _ in range(r)]
    if c > 1 and rng.random() < 0.4:
        grid[-1][-2] ^= odd_cells(grid)
    return lines([r, c], *grid)


verdicts, generate = counted(answer, draw, 50)


def solve(text: str) -> str:
    numbered = enumerate(verdicts(text).splitlines(), 1)
    return lines(*(f"Case {i}: {verdict}" for i, verdict in numbered))
