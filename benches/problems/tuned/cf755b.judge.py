"""Codeforces 755B. The statement and its samples are recalled, not read."""

from random import Random
from string import ascii_lowercase

from judging import Tokens, amount, lines, single

SAMPLES = [
    ("5 1\npolandball\nis\na\ncool\ncharacter\nnope\n", "YES\n"),
    ("2 2\nkremowka\nwadowicka\nkremowka\nwiedenska\n", "YES\n"),
    ("1 2\na\na\nb\n", "NO\n"),
]


def answer(tokens: Tokens) -> str:
    n, m = tokens.ints(2)
    shared = len(set(tokens.words(n)) & set(tokens.words(m)))
    return "YES" if n + shared % 2 > m else "NO"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (5, 50, 1000))
    m = rng.choice([n, n, amount(rng, size, 1, (5, 50, 1000))])
    shared, found = rng.randint(0, min(n, m)), set[str]()
    while len(found) < n + m - shared:
        length = amount(rng, size, 1, (2, 10, 500))
        found.add("".join(rng.choices(ascii_lowercase, k=length)))
    words = rng.sample(sorted(found), len(found))
    return lines([n, m], *rng.sample(words[:n], n), *rng.sample(words[-m:], m))


solve, generate = single(answer, draw)
