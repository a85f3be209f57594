"""UVa 11489. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines, word

SAMPLES = [("3\n4\n33\n771\n", "Case 1: S\nCase 2: T\nCase 3: T\n")]


def answer(tokens: Tokens) -> str:
    residues = [int(digit) % 3 for digit in tokens.word()]
    first = sum(residues) % 3
    if first not in residues:
        return "T"
    residues.remove(first)
    return "T" if residues.count(0) % 2 else "S"


def draw(rng: Random, size: str) -> str:
    alphabet = rng.choice(["123456789", "123456789", "134679", "235689", "124578"])
    return lines(word(rng, amount(rng, size, 1, (8, 60, 1000)), alphabet))


verdicts, generate = counted(answer, draw, 59)


def solve(text: str) -> str:
    numbered = enumerate(verdicts(text).splitlines(), 1)
    return lines(*(f"Case {i}: {verdict}" for i, verdict in numbered))
