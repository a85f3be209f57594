"""POJ 1085. The statement and its sample are recalled, not read."""

from functools import cache
from itertools import combinations
from random import Random

from judging import Tokens, counted, lines

SAMPLES = [
    (
        (
            "4\n6\n2 4\n4 5\n5 9\n3 6\n2 5\n3 5\n"
            "7\n2 4\n4 5\n5 9\n3 6\n2 5\n3 5\n7 8\n"
            "6\n1 2\n2 3\n1 3\n2 4\n2 5\n4 5\n"
            "10\n1 2\n2 5\n3 6\n5 8\n4 7\n6 10\n2 4\n4 5\n4 8\n7 8\n"
        ),
        "Game 1: B wins.\nGame 2: A wins.\nGame 3: A wins.\nGame 4: B wins.\n",
    )
]
UPRIGHT = [(1, 2, 3), (2, 4, 5), (3, 5, 6), (4, 7, 8), (5, 8, 9), (6, 9, 10)]
INVERTED = [(2, 3, 5), (4, 5, 8), (5, 6, 9)]
LINES = [line for dots in UPRIGHT for line in combinations(dots, 2)]
BITS = {line: 1 << i for i, line in enumerate(LINES)}
TRIANGLES = [
    sum(BITS[line] for line in combinations(dots, 2)) for dots in UPRIGHT + INVERTED
]


@cache
def complete(drawn: int) -> int:
    return sum(drawn & sides == sides for sides in TRIANGLES)


@cache
def margin(drawn: int) -> int:
    before = complete(drawn)
    options = (drawn | bit for bit in BITS.values() if not drawn & bit)
    return max(
        (
            made + margin(after)
            if (made := complete(after) - before)
            else -margin(after)
            for after in options
        ),
        default=0,
    )


def answer(tokens: Tokens) -> str:
    drawn, lead, sign = 0, 0, 1
    for i, j in tokens.rows(tokens.number(), 2):
        made = complete(drawn | BITS[i, j]) - complete(drawn)
        drawn |= BITS[i, j]
        lead += sign * made
        if not made:
            sign = -sign
    return "A" if lead + sign * margin(drawn) > 0 else "B"


def draw(rng: Random, size: str) -> str:
    m = rng.randint(*{"tiny": (11, 18), "medium": (6, 12), "large": (6, 6)}[size])
    return lines(m, *rng.sample(LINES, m))


winners, generate = counted(answer, draw, 100)


def solve(text: str) -> str:
    found = winners(text).split()
    return "".join(f"Game {i}: {name} wins.\n" for i, name in enumerate(found, 1))
