"""LightOJ 1199. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, mex, numbers, xor

SAMPLES = [("3\n1\n4\n3\n1 2 3\n1\n7\n", "Case 1: Bob\nCase 2: Alice\nCase 3: Bob\n")]
GRUNDY = [0]


def answer(tokens: Tokens) -> str:
    piles = tokens.sized()
    for n in range(len(GRUNDY), max(piles) + 1):
        GRUNDY.append(mex(map(int.__xor__, GRUNDY[1 : (n + 1) // 2], reversed(GRUNDY))))
    return "Alice" if xor(GRUNDY[pile] for pile in piles) else "Bob"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (4, 20, 100))
    piles = numbers(rng, n, 1, ceiling(rng, size, 14, 10000))
    if size == "large" and rng.random() < 0.4:
        piles = rng.sample(piles[: n // 2] * 2, n // 2 * 2)
    return lines(len(piles), piles)


verdicts, generate = counted(answer, draw, 100)


def solve(text: str) -> str:
    numbered = enumerate(verdicts(text).splitlines(), 1)
    return lines(*(f"Case {i}: {verdict}" for i, verdict in numbered))
