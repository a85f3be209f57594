"""POJ 1143. The statement and its samples are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, lines, until

SAMPLES = [
    (
        "2\n2 5\n2\n2 3\n5\n2 3 4 5 6\n0\n",
        (
            "Test Case #1\nThe winning moves are: 2\n\n"
            "Test Case #2\nThere's no winning move.\n\n"
            "Test Case #3\nThe winning moves are: 4 5 6\n\n"
        ),
    )
]
NUMBERS = frozenset(range(2, 21))


def after(free: frozenset[int], x: int) -> frozenset[int]:
    return free - {n for b in {0, *(NUMBERS - free)} for n in range(b, 21, x)}


@cache
def winning(free: frozenset[int]) -> list[int]:
    return [x for x in sorted(free) if not winning(after(free, x))]


def answer(tokens: Tokens) -> str:
    moves = " ".join(map(str, winning(frozenset(tokens.sized()))))
    return f"The winning moves are: {moves}" if moves else "There's no winning move."


def draw(rng: Random, size: str) -> str:
    free, most = NUMBERS, rng.randint(1, 7) if size == "tiny" else rng.randint(8, 19)
    while len(free) > most:
        free = after(free, rng.choice(sorted(free))) or free
    return lines(len(free), sorted(free))


answers, generate = until("0", answer, draw, 100)


def solve(text: str) -> str:
    found = answers(text).splitlines()
    return "".join(f"Test Case #{i}\n{line}\n\n" for i, line in enumerate(found, 1))
