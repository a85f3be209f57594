"""HDU 4678. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines

SAMPLES = [("2\n3 3 0\n3 3 1\n1 1\n", "Case #1: Xiemao\nCase #2: Fanglaoshi\n")]

BLANK, NUMBER, CLOSED = range(3)


def survey(n: int, m: int, mines: list[list[int]]) -> tuple[int, bool]:
    """The board's Grundy value, and whether two blank regions share a numbered cell."""
    w = m + 2
    steps = [-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1]
    kind = [CLOSED] * w + ([CLOSED] + [BLANK] * m + [CLOSED]) * n + [CLOSED] * w
    for x, y in mines:
        cell = (x + 1) * w + y + 1
        kind[cell] = CLOSED
        for step in steps:
            kind[cell + step] = kind[cell + step] or NUMBER
    value, shared = 0, False
    bordering: set[int] = set()
    for first in range(len(kind)):
        if kind[first] != BLANK:
            continue
        kind[first], stack, border = CLOSED, [first], set()
        while stack:
            cell = stack.pop()
            for step in steps:
                if (near := kind[cell + step]) == BLANK:
                    kind[cell + step] = CLOSED
                    stack.append(cell + step)
                elif near == NUMBER:
                    border.add(cell + step)
        shared |= not border.isdisjoint(bordering)
        bordering |= border
        value ^= len(border) % 2 + 1
    return value ^ (kind.count(NUMBER) - len(bordering)) % 2, shared


def answer(tokens: Tokens) -> str:
    n, m, k = tokens.ints(3)
    return "Xiemao" if survey(n, m, tokens.rows(k, 2))[0] else "Fanglaoshi"


def draw(rng: Random, size: str) -> str:
    n, m = amount(rng, size, 1, (3, 25, 1000)), amount(rng, size, 1, (4, 25, 1000))
    k = rng.randint(0, n * m // (200 if size == "large" else rng.choice([1, 3, 8])))
    while True:
        mines = [list(divmod(cell, m)) for cell in rng.sample(range(n * m), k)]
        if not survey(n, m, mines)[1]:
            return lines([n, m, k], *mines)
        k = k * 9 // 10


winners, generate = counted(answer, draw, 50, summed=True)


def solve(text: str) -> str:
    return lines(
        *(f"Case #{i}: {name}" for i, name in enumerate(winners(text).split(), 1))
    )
