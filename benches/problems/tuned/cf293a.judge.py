"""Codeforces 293A. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [
    ("2\n0111\n0001\n", "First\n"),
    ("3\n110110\n001001\n", "First\n"),
    ("3\n111000\n000111\n", "Draw\n"),
    ("4\n01010110\n00101101\n", "First\n"),
    ("4\n01100000\n10010011\n", "Second\n"),
]


def answer(tokens: Tokens) -> str:
    _, s, t = tokens.words(3)
    shared = (int(s, 2) & int(t, 2)).bit_count()
    lead = s.count("1") - t.count("1") + shared % 2
    return "First" if lead > 0 else "Second" if lead < -1 else "Draw"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (4, 60, 10**6))
    first = rng.randint(0, n)
    second = rng.choice([first + rng.randint(-1, 3)] * 3 + [rng.randint(0, n)])
    places = ["10"] * first + ["01"] * max(0, min(second, 2 * n - first))
    places += rng.choices(["00", "11"], k=2 * n - len(places))
    rng.shuffle(places)
    digits = "".join(places)
    return lines(n, digits[::2], digits[1::2])


solve, generate = single(answer, draw)
