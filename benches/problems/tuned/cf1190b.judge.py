"""Codeforces 1190B. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, single

SAMPLES = [
    ("1\n0\n", "cslnb\n"),
    ("2\n1 0\n", "cslnb\n"),
    ("2\n2 2\n", "sjfnb\n"),
    ("3\n2 3 1\n", "sjfnb\n"),
]


def answer(tokens: Tokens) -> str:
    a = sorted(tokens.sized())
    n = len(a)
    odd = (sum(a) - n * (n - 1) // 2) % 2
    twin = next((i for i in range(n - 1) if a[i] == a[i + 1]), None)
    if twin is not None:
        a[twin] -= 1
    return "sjfnb" if odd and a[0] >= 0 and len(set(a)) == n else "cslnb"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (5, 100, 100000))
    top = rng.choice([n + 1, max(n + 1, ceiling(rng, size, 8, 10**9))])
    a = rng.sample(range(top + 1), n)
    for _ in range(rng.choice([0, 1, 1, 1, 2])):
        a[rng.randrange(n)] = rng.choice([min(a), rng.choice(a), rng.choice(a)])
    return lines(n, a)


solve, generate = single(answer, draw)
