"""AtCoder AGC016 F. The statement and its samples are recalled, not read."""

from itertools import combinations
from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [
    ("2 1\n1 2\n", "1\n"),
    ("3 3\n1 2\n1 3\n2 3\n", "6\n"),
    ("4 2\n1 3\n2 4\n", "2\n"),
    ("5 10\n2 4\n3 4\n2 5\n2 3\n1 2\n3 5\n1 3\n1 5\n4 5\n1 4\n", "816\n"),
]
MOD = 10**9 + 7
LOW = (1 << 7) - 1


def products(factors: dict[int, int]) -> dict[int, int]:
    """The product over each set of the bits that have a factor."""
    table = {0: 1}
    for bit, factor in factors.items():
        table |= {bits | bit: value * factor % MOD for bits, value in table.items()}
    return table


def answer(tokens: Tokens) -> int:
    n, m = tokens.ints(2)
    out, into = [0] * n, [0] * n
    for x, y in tokens.rows(m, 2):
        out[x - 1] |= 1 << y - 1
        into[y - 1] |= 1 << x - 1
    # The subsets that give vertices 1 and 2 one Grundy value. They share bit 0 of a set.
    sets = 1 << n - 1
    low, high, lost = [{0: 1}] * sets, [{0: 1}] * sets, [1] * sets
    for whole in range(1, sets):
        # The ways to join each other vertex to this set, if the set has the value 0.
        members, factors = whole << 1 | whole & 1, dict[int, int]()
        for v in range(n):
            if not members >> v & 1:
                down, up = (
                    (out[v] & members).bit_count(),
                    (into[v] & members).bit_count(),
                )
                bit = 1 << max(0, v - 1)
                factors[bit] = factors.get(bit, 1) * ((1 << down) - 1) << up
        low[whole] = products({b: f for b, f in factors.items() if b <= LOW})
        high[whole] = products({b: f for b, f in factors.items() if b > LOW})
        total, zero = 0, whole
        while zero:
            rest = whole ^ zero
            total += lost[rest] * low[zero][rest & LOW] * high[zero][rest & ~LOW]
            zero = zero - 1 & whole
        lost[whole] = total % MOD
    return (pow(2, m, MOD) - lost[-1]) % MOD


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (5, 10, 15))
    pairs = list(combinations(range(1, n + 1), 2))
    most = min(len(pairs), 8) if size == "tiny" else len(pairs)
    m = rng.randint(most // 2 if size == "large" else 1, most)
    return lines([n, m], *rng.sample(pairs, m))


solve, generate = single(answer, draw)
