"""Codeforces 1931E. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines

SAMPLES = [
    (
        "9\n2 2\n14 2\n3 5\n9 56 1\n4 10\n1 2007 800 1580\n4 5\n5000 123 30 4\n10 10\n6 4 6 2 3 1 10 9 10 7\n1 1\n6\n1 1\n10\n8 9\n1 2 9 10 10 2 10 2\n4 5\n10 10 10 10\n",
        "Sasha\nAnna\nAnna\nSasha\nSasha\nAnna\nAnna\nAnna\nSasha\n",
    )
]


def final_digits(a: list[str]) -> int:
    zeros = sorted((len(x) - len(x.rstrip("0")) for x in a), reverse=True)
    return sum(map(len, a)) - sum(zeros[::2])


def answer(tokens: Tokens) -> str:
    n, m = tokens.ints(2)
    return "Sasha" if final_digits(tokens.words(n)) > m else "Anna"


def number(rng: Random, digits: int) -> str:
    zeros = rng.randint(0, digits)
    return str(rng.randint(1, 10 ** rng.randint(0, digits - zeros)) * 10**zeros)


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (4, 100, 200000))
    a = [number(rng, 4 if size == "tiny" else 9) for _ in range(n)]
    digits = final_digits(a)
    m = rng.choice([digits - 1, digits, rng.randint(0, min(2 * digits, 2 * 10**6))])
    return lines((n, m), a)


solve, generate = counted(answer, draw, 10000, summed=True)
