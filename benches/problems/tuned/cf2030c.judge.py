"""Codeforces 2030C. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines, word

SAMPLES = [
    (
        "5\n2\n11\n3\n010\n12\n101111111100\n10\n0111111011\n8\n01000010\n",
        "YES\nNO\nYES\nYES\nNO\n",
    )
]


def answer(tokens: Tokens) -> str:
    _, s = tokens.words(2)
    return "YES" if "11" in f"1{s}1" else "NO"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (7, 100, 200000))
    s = word(rng, n, "01")
    if rng.random() < 0.7:
        # A lost row, or one that is a letter away from it.
        s = "0" + s[1:-1].replace("11", "10").replace("11", "10") + "0"
        if rng.random() < 0.5:
            i = rng.choice([0, n - 1, rng.randrange(n), rng.randrange(n)])
            s = s[:i] + "1" + s[i + 1 :]
    return lines(n, s)


solve, generate = counted(answer, draw, 10000, summed=True)
