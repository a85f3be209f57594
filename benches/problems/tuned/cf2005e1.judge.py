"""Codeforces 2005E1. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines, numbers

SAMPLES = [
    (
        (
            "3\n2 2 3\n1 2\n1 3 5\n4 5 2\n2 2 4\n1 2\n1 1 3 2\n4 2 5 1\n"
            "2 4 2\n1 2\n3 4\n5 5\n5 5\n5 5\n"
        ),
        "N\nT\nN\n",
    )
]


def answer(tokens: Tokens) -> str:
    length, n, m = tokens.ints(3)
    a = tokens.ints(length)
    rightmost = [{x: c for c, x in enumerate(tokens.ints(m))} for _ in range(n)]
    # The rightmost column of a winning pick, in each row or below it.
    best = [-1] * (n + 1)
    for x in reversed(a):
        replies, best = best, [-1] * (n + 1)
        for r in reversed(range(n)):
            c = rightmost[r].get(x, -1)
            best[r] = max(best[r + 1], c if c >= replies[r + 1] else -1)
    return "T" if best[0] >= 0 else "N"


def draw(rng: Random, size: str) -> str:
    length, n, m = (amount(rng, size, 1, (5, 40, 300)) for _ in range(3))
    kinds = min(n * m, rng.choice([2, 3, 7, 7]))
    a, b = numbers(rng, length, 1, kinds), [numbers(rng, m, 1, kinds) for _ in range(n)]
    if kinds > 2 and rng.random() < 0.6:
        # The last rows and columns hold a diagonal alone, so that no pick wins at once.
        a = numbers(rng, length, 1, kinds - 1)
        steps = rng.randint(1, min(length, n, m))
        top, left = n - steps, m - steps
        for r in range(n):
            for c in range(m):
                if r >= top or c >= left:
                    b[r][c] = a[r - top] if r - top == c - left else kinds
    return lines([length, n, m], a, *b)


# So many tiny cases stay within the bound on the sum of l.
solve, generate = counted(answer, draw, 60, summed=True)
