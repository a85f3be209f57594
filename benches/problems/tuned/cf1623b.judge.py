"""Codeforces 1623B. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines

SAMPLES = [("2\n1\n1 1\n3\n1 3\n2 3\n2 2\n", "1 1 1\n\n1 3 1\n2 2 2\n2 3 3\n")]


def turns(tokens: Tokens) -> list[list[int]]:
    ranges, found = sorted(tokens.rows(tokens.number(), 2)), []
    for i, (low, high) in enumerate(ranges):
        nested = i and ranges[i - 1][0] == low
        found.append([low, high, ranges[i - 1][1] + 1 if nested else low])
    return found


def answer(tokens: Tokens) -> str:
    return lines(*turns(tokens))


def accepts(text: str, output: str) -> bool:
    tokens, given = Tokens(text), Tokens(output)
    cases = [turns(tokens) for _ in range(tokens.number())]
    return all(sorted(given.rows(len(c), 3)) == c for c in cases) and not given.left


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (7, 100, 1000))
    ranges, waiting, deep = [], [(1, n)], rng.random()
    while waiting:
        low, high = waiting.pop()
        if low <= high:
            ranges.append((low, high))
            d = (
                rng.choice([low, high])
                if rng.random() < deep
                else rng.randint(low, high)
            )
            waiting += [(low, d - 1), (d + 1, high)]
    return lines(n, *rng.sample(ranges, n))


solve, generate = counted(answer, draw, 140, summed=True)
