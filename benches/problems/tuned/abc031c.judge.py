"""AtCoder ABC031 C. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, numbers, single

SAMPLES = [
    ("6\n1 -3 3 9 1 6\n", "6\n"),
    ("3\n5 5 5\n", "10\n"),
    ("8\n-1 10 -1 2 -1 10 -1 0\n", "-1\n"),
]


def answer(tokens: Tokens) -> int:
    a = tokens.sized()

    def score(i: int) -> int:
        replies = []
        for j in range(len(a)):
            low, high = sorted([i, j])
            if low < high:
                aoki, takahashi = a[low + 1 : high + 1 : 2], a[low : high + 1 : 2]
                replies.append((sum(aoki), -j, sum(takahashi)))
        return max(replies)[2]

    return max(map(score, range(len(a))))


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 2, (7, 30, 50)), rng.choice([2, 10, 50])
    return lines(n, numbers(rng, n, -top, rng.choice([0, top, top, top])))


solve, generate = single(answer, draw)
