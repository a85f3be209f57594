"""Luogu P4576. The statement and its samples are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [("2 1 1 2 2\n", "BLACK 2\n")]


def reach(n: int, cell: int, steps: list[int]) -> list[int]:
    r, c = divmod(cell, n)
    cells = [to for step in steps for to in ((r + step, c), (r, c + step))]
    return [x * n + y for x, y in cells if 0 <= x < n and 0 <= y < n]


@cache
def chases(n: int) -> list[list[int]]:
    """The moves until Black captures, by White's cell and Black's, with White to move."""
    cells = range(n * n)
    short = [reach(n, cell, [-1, 1]) for cell in cells]
    long = [reach(n, cell, [-2, -1, 1, 2]) for cell in cells]
    length = [[0] * len(cells) for _ in cells]
    escapes = [[len(short[white])] * len(cells) for white in cells]
    won = [{white} for white in cells]
    lost = [(cell, cell) for cell in cells]
    for white, landed in lost:
        for black in long[landed]:
            if black not in won[white]:
                won[white].add(black)
                for before in short[white]:
                    escapes[before][black] -= 1
                    if not escapes[before][black] and before != black:
                        length[before][black] = length[white][landed] + 2
                        lost.append((before, black))
    return length


def answer(tokens: Tokens) -> str:
    n, r1, c1, r2, c2 = tokens.ints(5)
    if abs(r1 - r2) + abs(c1 - c2) == 1:
        return "WHITE 1"
    return f"BLACK {chases(n)[(r1 - 1) * n + c1 - 1][(r2 - 1) * n + c2 - 1]}"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (5, 13, 20))
    white, black = rng.sample(range(n * n), 2)
    return lines([n, *(x + 1 for x in divmod(white, n) + divmod(black, n))])


solve, generate = single(answer, draw)
