"""Codeforces 1190C. The statement and its samples are recalled, not read."""

from bisect import bisect_left
from random import Random

from judging import Tokens, amount, lines, single, word

SAMPLES = [
    ("4 2\n0101\n", "quailty\n"),
    ("6 1\n010101\n", "once again\n"),
    ("6 5\n010101\n", "tokitsukaze\n"),
    ("4 1\n0011\n", "once again\n"),
]


def answer(tokens: Tokens) -> str:
    (n, k), s = tokens.ints(2), tokens.word()
    zeros, ones = ([i for i in range(n) if s[i] == side] for side in "01")
    if any(not cards or cards[-1] - cards[0] < k for cards in (zeros, ones)):
        return "tokitsukaze"
    # A player can repeat the last move, so the second wins at once or never.
    for cards in (zeros, ones):
        for i in range(n - k + 1):
            first = cards[0] if cards[0] < i else cards[bisect_left(cards, i + k)]
            last = cards[-1] if cards[-1] >= i + k else cards[bisect_left(cards, i) - 1]
            if last - first >= k:
                return "once again"
    return "quailty"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (8, 100, 100000))
    k = rng.randint(rng.choice([1, (n + 1) // 2]), n)
    cards = list(word(rng, n, "01"))
    if rng.random() < 0.7:
        # Even ends make the close cases.
        end = min(n // 2, max(0, n - k - rng.randint(0, 2)))
        left, right = list(rng.choice(["01", "10", "01", "10", "00", "11"]))
        cards[:end], cards[n - end :] = left * end, right * end
        if 2 * end + 2 <= n and rng.random() < 0.7:
            cards[end], cards[n - end - 1] = right, left
    return lines([n, k], "".join(cards))


solve, generate = single(answer, draw)
