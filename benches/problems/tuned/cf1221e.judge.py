"""Codeforces 1221E. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines

SAMPLES = [
    ("3\n3 2\nXX......XX...X\n4 2\nX...X.X..X\n5 3\n.......X..X\n", "YES\nNO\nYES\n")
]
MOST = 300000


def answer(tokens: Tokens) -> str:
    """Alice must leave an even number of runs, each with one move for either player."""
    a, b = tokens.ints(2)
    *others, longest = sorted(map(len, tokens.word().split("X")))

    def spare(run: int) -> bool:
        return b <= run < a or run >= 2 * b

    shared = sum(run >= a for run in others)
    wins = not any(map(spare, others)) and any(
        not spare(left)
        and not spare(right)
        and (shared + (left >= a) + (right >= a)) % 2 == 0
        for left, right in enumerate(range(longest - a, -1, -1))
    )
    return "YES" if wins else "NO"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (20, 500, MOST))
    b = rng.randint(1, 4 if size == "tiny" else ceiling(rng, "medium", 2, n // 6 + 2))
    a = b + rng.randint(1, rng.choice([max(1, b // 2), b + 2]))
    runs = [rng.randint(0, a + 4 * b) for _ in range(rng.choice([0, 1, 1, 2]))]
    length = sum(runs) + len(runs)
    while length <= n:
        shared = a < 2 * b and rng.random() < 0.6
        runs.append(rng.randrange(a, 2 * b) if shared else rng.randrange(b))
        length += runs[-1] + 1
    rng.shuffle(runs)
    return lines([a, b], "X".join("." * run for run in runs)[:n])


solve, generate = counted(answer, draw, MOST // 20, summed=True)
