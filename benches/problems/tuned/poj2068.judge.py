"""POJ 2068. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, numbers, until

SAMPLES = [("1 101 4 4\n1 100 4 4\n3 97 8 7 6 5 4 3\n0\n", "0\n1\n1\n")]


def answer(tokens: Tokens) -> int:
    n, stones = tokens.ints(2)
    limits = tokens.ints(2 * n)
    # For each seat, the largest heap so far that loses for it.
    lost = [-stones - 17] * (2 * n)
    for heap in range(1, stones + 1):
        lost = [
            heap if heap - following > limit else own
            for own, following, limit in zip(
                lost, lost[1:] + lost[:1], limits, strict=True
            )
        ]
    return int(lost[0] != stones)


def draw(rng: Random, size: str) -> str:
    n, top = amount(rng, size, 1, (3, 10, 10)), 5 if size == "tiny" else 16
    limits = numbers(rng, 2 * n, rng.choice([1, 1, top - 1]), top)
    return lines([n, amount(rng, size, 1, (30, 500, 2**13 - 1)), *limits])


solve, generate = until("0", answer, draw, 100)
