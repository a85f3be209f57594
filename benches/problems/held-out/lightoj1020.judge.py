"""LightOJ 1020. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, counted, lines

SAMPLES = [
    ("3\n1 Alice\n2 Alice\n3 Bob\n", "Case 1: Bob\nCase 2: Alice\nCase 3: Alice\n")
]


def answer(tokens: Tokens) -> str:
    n = tokens.number()
    if tokens.word() == "Alice":
        return "Bob" if n % 3 == 1 else "Alice"
    return "Bob" if n % 3 else "Alice"


def draw(rng: Random, size: str) -> str:
    n = rng.randint(1, ceiling(rng, size, 20, 2**31 - 1))
    return lines([n, rng.choice(["Alice", "Bob"])])


verdicts, generate = counted(answer, draw, 10000)


def solve(text: str) -> str:
    numbered = enumerate(verdicts(text).splitlines(), 1)
    return lines(*(f"Case {i}: {verdict}" for i, verdict in numbered))
