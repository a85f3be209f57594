"""AtCoder AGC063 A. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single, word

SAMPLES = [
    ("2\nABB\n", "Alice\nBob\n"),
    ("4\nAAAAA\n", "Alice\nAlice\nAlice\nAlice\n"),
    ("7\nBBAABABA\n", "Bob\nBob\nAlice\nBob\nAlice\nBob\nAlice\n"),
]


def answer(tokens: Tokens) -> str:
    n, s = tokens.number(), tokens.word()
    a, b = ([i for i, c in enumerate(s) if c == own] + [n + 1] * len(s) for own in "AB")
    return "\n".join(
        "Alice" if a[k // 2] < b[(k + 1) // 2] else "Bob" for k in range(1, n + 1)
    )


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (7, 200, 200000))
    even = "".join(rng.choices("AB", k=n + 1))
    return lines(n, even if rng.random() < 0.7 else word(rng, n + 1, "AB"))


solve, generate = single(answer, draw)
