"""POJ 1704. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, xor

SAMPLES = [("2\n3\n1 2 3\n8\n1 5 6 7 9 12 14 17\n", "Bob will win\nGeorgia will win\n")]


def nim_sum(pieces: list[int]) -> int:
    cells = [0, *sorted(pieces)]
    return xor(cells[i] - cells[i - 1] - 1 for i in range(len(pieces), 0, -2))


def answer(tokens: Tokens) -> str:
    return "Georgia will win" if nim_sum(tokens.sized()) else "Bob will win"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (5, 50, 1000))
    top = max(n, ceiling(rng, size, 12, 10000))
    pieces = sorted(rng.sample(range(1, top + 1), n))
    if rng.random() < 0.5:
        cells, value = [0, *pieces], nim_sum(pieces)
        for i in range(n, 0, -2):
            gap = cells[i] - cells[i - 1] - 1
            if gap ^ value < gap:
                pieces[i - 1] -= gap - (gap ^ value)
                break
    return lines(n, rng.sample(pieces, n))


solve, generate = counted(answer, draw, 20)
