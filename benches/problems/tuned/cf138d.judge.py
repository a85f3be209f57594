"""Codeforces 138D. The statement and its samples are recalled, not read."""

from functools import cache
from itertools import pairwise
from random import Random

from judging import Tokens, amount, lines, mex, single, word

SAMPLES = [("2 2\nRL\nLR\n", "LOSE\n"), ("2 2\nRR\nRR\n", "WIN\n")]


def colour_value(cells: list[tuple[int, int, str]]) -> int:
    """The Grundy value of the cells of one colour, turned so that the rays follow the axes."""

    @cache
    def value(u0: int, u1: int, v0: int, v1: int) -> int:
        options = []
        for u, v, letter in cells:
            if u0 < u < u1 and v0 < v < v1:
                total = 0
                for us in pairwise((u0, u1) if letter == "R" else (u0, u, u1)):
                    for vs in pairwise((v0, v1) if letter == "L" else (v0, v, v1)):
                        total ^= value(*us, *vs)
                options.append(total)
        return mex(options)

    return value(-1, 40, -20, 20)


def answer(tokens: Tokens) -> str:
    n, _ = tokens.ints(2)
    colours: list[list[tuple[int, int, str]]] = [[], []]
    for r, row in enumerate(tokens.words(n)):
        for c, letter in enumerate(row):
            colours[(r + c) % 2].append((r + c, r - c, letter))
    return "WIN" if colour_value(colours[0]) != colour_value(colours[1]) else "LOSE"


def draw(rng: Random, size: str) -> str:
    n, m = (amount(rng, size, 1, (4, 10, 20)) for _ in range(2))
    letters = word(rng, n * m, "LRX")
    rows = [letters[r * m : (r + 1) * m] for r in range(n)]
    if (
        m % 2 == 0 and rng.random() < 0.3
    ):  # A board that is its own mirror image is lost.
        swap = str.maketrans("LR", "RL")
        rows = [row[: m // 2] + row[: m // 2][::-1].translate(swap) for row in rows]
    return lines([n, m], *rows)


solve, generate = single(answer, draw)
