"""Codeforces 135C. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [("????\n", "00\n01\n10\n11\n"), ("1010\n", "10\n"), ("1?1\n", "01\n11\n")]


def answer(tokens: Tokens) -> str:
    s = tokens.word()
    even, results = (len(s) + 1) // 2, set()
    for last in s[-1].replace("?", "01"):
        fewest = s[:-1].count("1") + int(last)
        most = fewest + s[:-1].count("?")
        if fewest < even:
            results.add("00")
        if fewest <= even <= most:
            results.add("01" if last == "1" else "10")
        if most > even:
            results.add("11")
    return "\n".join(sorted(results))


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (9, 100, 100000))
    ones = rng.choice([n // 2, n // 2 + 1, (n + 1) // 2, rng.randint(0, n)])
    cards = rng.sample("1" * ones + "0" * (n - ones), n)
    hidden = rng.sample(range(n), rng.choice([0, 1, 2, rng.randint(0, n)]))
    for i in hidden + [n - 1] * (rng.random() < 0.3):
        cards[i] = "?"
    return lines("".join(cards))


solve, generate = single(answer, draw)
