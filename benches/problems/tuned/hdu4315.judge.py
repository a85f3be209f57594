"""HDU 4315. The statement and its sample are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, until, xor

SAMPLES = [("3 3\n1 2 4\n2 1\n100 200\n", "Bob\nAlice\n")]


def nim_sum(places: list[int], k: int) -> int:
    if len(places) % 2:
        # Whoever takes the first to the top loses if the king is the second.
        places = [0 if k == 2 else -1, *places]
    return xor(b - a - 1 for a, b in zip(places[::2], places[1::2], strict=True))


def answer(tokens: Tokens) -> str:
    n, k = tokens.ints(2)
    places = tokens.ints(n)
    return "Alice" if k == 1 or nim_sum(places, k) else "Bob"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (5, 40, 1000))
    k = min(n, rng.choice([1, 2, 2, 3, rng.randint(1, n), rng.randint(1, n)]))
    top = max(n, ceiling(rng, size, 10, 99000))
    places = sorted(rng.sample(range(1, top + 1), n))
    if n > 2 and rng.random() < 0.5:
        last = places[-2] + 1 + nim_sum(places[:-2], k)
        if last <= (12 if size == "tiny" else 99999):
            places[-1] = last
    return lines([n, k], places)


solve, generate = until("", answer, draw, 100)
