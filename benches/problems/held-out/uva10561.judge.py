"""UVa 10561. The statement and its samples are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, amount, counted, lines, mex, numbers, xor

SAMPLES = [
    (
        "4\n.....\nX.....X..X.............X....X..X\n.X.X...X\n" + "." * 47 + "\n",
        "WINNING\n3\nLOSING\n\nWINNING\n3\nWINNING\n1 12 15 17 20 24 28 31 33 36 47\n",
    )
]


@cache
def grundy(n: int) -> int:
    return mex(grundy(max(0, i - 2)) ^ grundy(max(0, n - i - 3)) for i in range(n))


def threatened(row: str) -> bool:
    return "XX" in row or "X.X" in row


def value(row: str) -> int:
    gaps = f"..{row}..".split("X")
    return xor(grundy(max(0, len(gap) - 4)) for gap in gaps)


def answer(tokens: Tokens) -> str:
    row = tokens.word()
    after = {i + 1: row[:i] + "X" + row[i + 1 :] for i, x in enumerate(row) if x == "."}
    cells = [
        cell
        for cell, left in after.items()
        if "XXX" in left or not (threatened(left) or value(left))
    ]
    return ("WINNING\n" if cells else "LOSING\n") + " ".join(map(str, cells))


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 3, (11, 60, 200))
    row, calm = "." * n, rng.random() < 0.8
    for i in numbers(rng, rng.randint(0, rng.choice([2, n // 4])), 0, n - 1):
        after = row[:i] + "X" + row[i + 1 :]
        if "XXX" not in after and not (calm and threatened(after)):
            row = after
    return lines(row)


solve, generate = counted(answer, draw, 99)
