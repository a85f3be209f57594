"""Luogu P1488. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [("6\n0 1 2\n2 4 3\n4 2 0\n0 5 4\n", "JMcat Win\n")]


def answer(tokens: Tokens) -> str:
    n = tokens.number()
    a, b, c = sorted(tokens.ints(3))
    ear = [b - a, c - b, n + a - c].count(1) == 2
    return "JMcat Win" if ear or n % 2 == 0 else "PZ Win"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 4, (10, 100, 50000))
    turn, thin = rng.randrange(n), rng.choice([0, 0.5, 0.95])
    triangles, chords = [], [(0, n - 1)]
    while chords:
        a, c = chords.pop()
        if c - a > 1:
            b = rng.randint(a + 1, c - 1)
            if rng.random() < thin:
                b = rng.choice([a + 1, c - 1])
            triangles.append([(v + turn) % n for v in rng.sample([a, b, c], 3)])
            chords += [(a, b), (b, c)]
    return lines(n, *rng.sample(triangles, n - 2))


solve, generate = single(answer, draw)
