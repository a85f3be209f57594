"""HDU 3544. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers

SAMPLES = [
    (
        "4\n1\n1 1\n1\n2 1\n2\n2 2\n2 1\n1\n3 2\n",
        "Case #1: Bob\nCase #2: Alice\nCase #3: Alice\nCase #4: Bob\n",
    )
]
MOST = 10**9


def value(bar: list[int]) -> int:
    """The moves that Alice has to spare, as in Cutcake."""
    halvings = min(bar).bit_length() - 1
    return (bar[0] >> halvings) - (bar[1] >> halvings)


def answer(tokens: Tokens) -> str:
    return "Alice" if sum(map(value, tokens.rows(tokens.number(), 2))) > 0 else "Bob"


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (4, 30, 100)), ceiling(rng, size, 10, MOST)
    bars = [numbers(rng, 2, 1, top) for _ in range(n)]
    if size != "tiny":
        for bar in rng.sample(bars, n // 2):
            bar[rng.randrange(2)] = rng.randint(1, ceiling(rng, "medium", 2, top))
        need = rng.randint(0, 1) - sum(map(value, bars[1:]))
        if abs(need) < MOST and rng.random() < 0.7:
            bars[0] = [1 + max(0, need), 1 + max(0, -need)]
    return lines(n, *rng.sample(bars, n))


winners, generate = counted(answer, draw, 100)


def solve(text: str) -> str:
    found = winners(text).split()
    return "".join(f"Case #{i}: {name}\n" for i, name in enumerate(found, 1))
