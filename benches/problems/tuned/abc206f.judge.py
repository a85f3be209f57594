"""AtCoder ABC206 F. The statement and its samples are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, amount, counted, lines, mex

SAMPLES = [
    (
        "5\n3\n53 98\n8 43\n12 53\n10\n4 7\n5 7\n3 7\n4 5\n5 8\n6 9\n4 8\n5 10\n1 9\n5 10\n2\n58 98\n11 29\n6\n79 83\n44 83\n38 74\n49 88\n18 45\n64 99\n1\n5 9\n",
        "Bob\nAlice\nBob\nAlice\nAlice\n",
    )
]


def answer(tokens: Tokens) -> str:
    intervals = tokens.rows(tokens.number(), 2)

    @cache
    def value(left: int, right: int) -> int:
        return mex(
            value(left, a) ^ value(b, right)
            for a, b in intervals
            if left <= a and b <= right
        )

    return "Alice" if value(1, 100) else "Bob"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (8, 40, 100))
    end = rng.choice([10, 100]) if size == "tiny" else 100
    longest = rng.choice([3, 10, 30, 100])
    lefts = [rng.randint(1, end - 1) for _ in range(n)]
    return lines(n, *((a, rng.randint(a + 1, min(end, a + longest))) for a in lefts))


solve, generate = counted(answer, draw, 20)
