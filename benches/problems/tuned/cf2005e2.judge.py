"""Codeforces 2005E2. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines

SAMPLES = [
    (
        (
            "3\n2 2 3\n1 2\n1 3 6\n4 6 2\n2 2 4\n1 2\n1 1 3 2\n4 2 5 1\n"
            "2 4 2\n1 2\n3 4\n5 6\n7 8\n8 8\n"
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
    length, n, m = (amount(rng, size, 1, (5, 40, 1500)) for _ in range(3))
    kinds = min(n * m, rng.choice([2, 7, n + m]))
    values = rng.sample(range(1, n * m + 1), kinds)
    a, b = rng.choices(values, k=length), [rng.choices(values, k=m) for _ in range(n)]
    if rng.random() < 0.6:
        # Where the list runs along the diagonal, and is rare off it, play is long.
        a = [rng.randint(1, n * m) for _ in range(length)]
        for i, x in enumerate(a[: min(n, m)]):
            b[i][i] = b[rng.randint(0, i)][rng.randint(i, m - 1)] = x
    return lines([length, n, m], a, *b)


# So many tiny cases stay within the bound on the sum of l.
solve, generate = counted(answer, draw, 300, summed=True)
