"""Codeforces 377C. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [
    ("2\n2 1\n2\np 1\np 2\n", "1\n"),
    ("6\n6 4 5 4 5 5\n4\nb 2\np 1\nb 1\np 2\n", "0\n"),
    ("4\n1 2 3 4\n4\np 2\nb 2\np 1\nb 1\n", "-2\n"),
]


def answer(tokens: Tokens) -> int:
    strengths = sorted(tokens.sized(), reverse=True)
    m = tokens.number()
    actions = [tokens.words(2) for _ in range(m)]
    bits, known = [1 << i for i in range(m)], {0: 0}

    def margin(free: int) -> int:
        """Only the m strongest matter. A pick takes the best, and a miss bans the worst."""
        if free not in known:
            kind, team = actions[m - free.bit_count()]
            if kind == "p":
                best = strengths[(free & -free).bit_length() - 1]
                known[free] = margin(free & free - 1) + (best if team == "1" else -best)
            else:
                margins = [margin(free ^ bit) for bit in bits if free & bit]
                known[free] = max(margins) if team == "1" else min(margins)
        return known[free]

    return margin(2**m - 1)


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 2, (7, 14, 100)), ceiling(rng, size, 12, 10**6)
    half = min(n // 2, amount(rng, size, 1, (3, 7, 10)))
    picks = rng.randint(1, max(1, half - 1))
    kinds = "p" * picks + "b" * (half - picks)
    actions = rng.sample(
        [f"{kind} {team}" for kind in kinds for team in "12"], 2 * half
    )
    if rng.random() < 0.3:
        actions.sort(key=lambda action: action[0])
    return lines(n, numbers(rng, n, 1, top), 2 * half, *actions)


solve, generate = single(answer, draw)
