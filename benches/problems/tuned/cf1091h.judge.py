"""Codeforces 1091H. The statement and its samples are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, amount, lines, single, xor

SAMPLES = [("1 6\n0 3 9\n", "Alice\nBob\n"), ("1 2\n0 3 9\n", "Alice\nBob\n")]


@cache
def grundy(top: int, f: int) -> list[int]:
    """The values of the gaps below `top`, one value at a time. Gap i is bit top - 1 - i."""
    factors = [0] * top
    for p in range(2, top):
        if not factors[p]:
            for multiple in range(p, top, p):
                factors[multiple] = factors[multiple // p] + 1
    no_move = "".join("01"[d in (1, f) or factors[d] > 2] for d in range(top))
    apart, values, left, value = int(no_move, 2), [0] * top, (1 << top) - 1, 0
    while left:
        free, taken = left, bytearray(b"0" * top)
        while free:
            gap = top - free.bit_length()
            values[gap], taken[gap] = value, ord("1")
            free &= apart >> gap
        left, value = left ^ int(taken, 2), value + 1
    return values


def answer(tokens: Tokens) -> str:
    n, f = tokens.ints(2)
    gaps = [gap for b, w, r in tokens.rows(n, 3) for gap in (w - b - 1, r - w - 1)]
    values = grundy(max(gaps) + 1, f)
    return "Alice\nBob" if xor(values[gap] for gap in gaps) else "Bob\nAlice"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (2, 40, 100000))
    reach = {"tiny": 6, "medium": rng.choice([20, 200, 2000]), "large": 100000}[size]
    f = rng.randint(2, rng.choice([6, 2 * reach]))
    rows = [sorted(rng.sample(range(-reach, reach + 1), 3)) for _ in range(n)]
    if size != "tiny" and rng.random() < 0.6:
        # The last row is chosen so that whoever starts loses, if some pair of gaps does that.
        values = grundy(2 * reach - 1, f)
        rest = xor(values[w - b - 1] ^ values[r - w - 1] for b, w, r in rows[:-1])
        gaps = {values[gap]: gap for gap in rng.sample(range(reach), reach)}
        for value, gap in gaps.items():
            if value ^ rest in gaps:
                rows[-1] = [-gap - 1, 0, gaps[value ^ rest] + 1]
    return lines([n, f], *rows)


solve, generate = single(answer, draw)
