"""HDU 1404. The statement and its sample are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, amount, lines, until

SAMPLES = [("0\n00\n1\n20\n", "Yes\nYes\nNo\nNo\n")]


@cache
def wins(length: int) -> bytearray:
    """For the strings of that length, read as numbers. Each loss marks those that move to it."""
    if length == 0:
        return bytearray(1)
    won = bytearray(10**length)
    for kept in range(length):
        tails = 10 ** (length - kept - 1)
        for head, winning in enumerate(wins(kept)):
            if not winning:
                won[10 * head * tails : (10 * head + 1) * tails] = b"\1" * tails
    for number in range(10**length):
        if not won[number]:
            for place in (10**i for i in range(length)):
                for more in range(1, 10 - number // place % 10):
                    won[number + more * place] = 1
    return won


def answer(tokens: Tokens) -> str:
    s = tokens.word()
    return "Yes" if wins(len(s))[int(s)] else "No"


def draw(rng: Random, size: str) -> str:
    length = amount(rng, size, 1, (3, 6, 6))
    number = rng.randrange(10**length)
    if rng.random() < 0.3:
        number = max(0, wins(length).find(0, number))
    return lines(f"{number:0{length}}")


solve, generate = until("", answer, draw, 1000)
