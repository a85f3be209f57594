"""HDU 2999. The statement and its limits are recalled, not read.

Its sample was not recalled, so the one here is made up.
"""

from operator import xor
from random import Random

from judging import Tokens, amount, lines, mex, numbers, until

SAMPLES = [("1\n1\n1\n1\n1\n2\n5\n1\n2\n4\n5\n9\n", "1\n2\n1\n1\n2\n2\n")]


def answer(tokens: Tokens) -> str:
    amounts, lengths = set(tokens.sized()), tokens.sized()
    grundy: list[int] = []
    # The values of all ways to part so many stones into two rows.
    parted: list[set[int]] = []
    for n in range(max(lengths) + 1):
        grundy.append(mex(set().union(*(parted[n - f] for f in amounts if f <= n))))
        parted.append(set(map(xor, grundy, reversed(grundy))))
    return "\n".join("1" if grundy[k] else "2" for k in lengths)


def draw(rng: Random, size: str) -> str:
    top = {"tiny": 16, "medium": 150, "large": 1000}[size]
    n, m = amount(rng, size, 1, (3, 10, 100)), amount(rng, size, 1, (5, 40, 1000))
    amounts = numbers(rng, n, 1, rng.choice([top, top // 4]))
    if rng.random() < 0.5:
        # With amounts of both parities, the first player nearly always wins by symmetry.
        amounts = [f + f % 2 for f in amounts]
    return lines(n, amounts, m, *numbers(rng, m, 1, top))


solve, generate = until("", answer, draw, 5)
