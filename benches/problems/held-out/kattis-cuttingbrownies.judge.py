"""Kattis Cutting Brownies. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, counted, lines, numbers

SAMPLES = [
    (
        "5\n1 1 Harry\n2 2 Vicky\n3 2 Vicky\n4 2 Vicky\n6 8 Harry\n",
        "Harry cannot win\nVicky cannot win\nVicky cannot win\nVicky can win\nHarry can win\n",
    )
]


def answer(tokens: Tokens) -> str:
    b, d = (side.bit_length() for side in tokens.ints(2))
    starter = tokens.word()
    wins = d > b if starter == "Harry" else b > d
    return f"{starter} {'can' if wins else 'cannot'} win"


def draw(rng: Random, size: str) -> str:
    sides = numbers(rng, 2, 1, ceiling(rng, size, 9, 500))
    return lines([*sides, rng.choice(["Harry", "Vicky"])])


solve, generate = counted(answer, draw, 10)
