"""Codeforces 1965A. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, mex, numbers

SAMPLES = [
    (
        (
            "7\n5\n3 3 3 3 3\n2\n1 7\n7\n1 3 9 7 4 2 100\n3\n1 2 3\n"
            "6\n2 1 3 4 2 4\n8\n5 7 2 9 6 3 3 2\n1\n1000000000\n"
        ),
        "Alice\nBob\nAlice\nAlice\nBob\nAlice\nAlice\n",
    )
]


def answer(tokens: Tokens) -> str:
    a = tokens.sized()
    return "Alice" if min(mex([0, *a]), max(a)) % 2 else "Bob"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (7, 100, 200000))
    run = rng.randint(0, n)
    top = run if run and rng.random() < 0.25 else ceiling(rng, size, 12, 10**9)
    return lines(n, rng.sample([*range(1, run + 1), *numbers(rng, n - run, 1, top)], n))


solve, generate = counted(answer, draw, 10000, summed=True)
