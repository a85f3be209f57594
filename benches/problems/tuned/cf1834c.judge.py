"""Codeforces 1834C. The statement and its samples are recalled, not read."""

from random import Random
from string import ascii_lowercase

from judging import Tokens, amount, counted, lines, word

SAMPLES = [
    (
        "7\n5\nabcde\nabxde\n5\nhello\nolleo\n2\nab\ncd\n7\naaaaaaa\nabbbbba\n1\nq\nq\n6\nyoyoyo\noyoyoy\n8\nabcdefgh\nhguedfbh\n",
        "1\n2\n3\n9\n0\n2\n6\n",
    )
]


def answer(tokens: Tokens) -> int:
    _, s, t = tokens.words(3)
    same, back = (sum(x != y for x, y in zip(s, u)) for u in (t, t[::-1]))
    return min(2 * same - same % 2, max(2, 2 * back - 1 + back % 2))


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (5, 100, 100000))
    letters = rng.sample(ascii_lowercase, rng.choice([2, 3, 26]))
    alphabet = "".join(letters[: 3 if n < 4 else 2] if size == "tiny" else letters)
    s, noise = word(rng, n, alphabet), rng.random()
    t = "".join(rng.choice(alphabet) if rng.random() < noise else c for c in s)
    return lines(n, s, rng.choice([t, t[::-1]]))


solve, generate = counted(answer, draw, 10000, summed=True)
