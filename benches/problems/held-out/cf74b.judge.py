"""Codeforces 74B. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [
    ("5 3 2\nto head\n0001001\n", "Stowaway\n"),
    ("3 2 1\nto tail\n0001\n", "Controller 2\n"),
]


def answer(tokens: Tokens) -> str:
    n, m, k = tokens.ints(3)
    _, direction, train = tokens.words(3)
    step, wagons, safe = -1 if direction == "head" else 1, set(range(1, n + 1)), {m}
    for minute, state in enumerate(train, 1):
        near = {w + d for w in safe for d in (-1, 0, 1)} & wagons - {k}
        step = step if k + step in wagons else -step
        k += step
        safe = (wagons if state == "1" else near) - {k}
        if not safe:
            return f"Controller {minute}"
    return "Stowaway"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (6, 25, 50))
    m, k = rng.sample(range(1, n + 1), 2)
    direction = "tail" if k == 1 else "head" if k == n else rng.choice(["head", "tail"])
    length, stops = amount(rng, size, 1, (12, 100, 200)), rng.choice([0.5, 1, 2]) / n
    train = "".join("01"[rng.random() < stops] for _ in range(length - 1)) + "1"
    return lines([n, m, k], ["to", direction], train)


solve, generate = single(answer, draw)
