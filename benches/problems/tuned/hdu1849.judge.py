"""HDU 1849. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, until, xor

SAMPLES = [("2\n3 5\n3\n3 5 6\n0\n", "Rabbit Win!\nGrass Win!\n")]


def answer(tokens: Tokens) -> str:
    return "Rabbit Win!" if xor(tokens.sized()) else "Grass Win!"


def draw(rng: Random, size: str) -> str:
    m, top = amount(rng, size, 1, (4, 60, 1000)), ceiling(rng, size, 7, 1000)
    cells = numbers(rng, m, 0, top)
    if rng.random() < 0.4:
        cells[0] = min(1000, xor(cells[1:]))
    return lines(m, cells)


solve, generate = until("0", answer, draw, 100)
