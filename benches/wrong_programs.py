"""Ten plausible wrong programs for contest problems, to measure how strong boyi's tests are.

    python3 benches/wrong_programs.py PROBLEM < INPUT

Each has the kind of slip that a contestant makes.
"""

import sys
from collections.abc import Callable
from itertools import pairwise
from math import gcd

tokens = iter(sys.stdin.read().split())


def number() -> int:
    return int(next(tokens))


def numbers(count: int) -> list[int]:
    return [number() for _ in range(count)]


def agc010d() -> None:
    """Divides by the gcd once, and then goes by the parity alone."""
    a = numbers(number())
    wins = (sum(a) - len(a)) % 2 == 1
    if not wins and 1 not in a and sum(x & 1 for x in a) == 1:
        a = [x & ~1 for x in a]
        wins = (sum(a) // gcd(*a) - len(a)) % 2 == 0
    print("First" if wins else "Second")


def agc033c() -> None:
    """Takes the two deepest branches of vertex 1 for the diameter."""
    n = number()
    near: list[list[int]] = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        u, v = numbers(2)
        near[u].append(v)
        near[v].append(u)
    order, height = [(1, 0)], [0] * (n + 1)
    for v, above in order:
        order.extend((u, v) for u in near[v] if u != above)
    for v, above in reversed(order):
        height[above] = max(height[above], height[v] + 1)
    diameter = sum(sorted(height[u] + 1 for u in near[1])[-2:])
    print("Second" if diameter % 3 == 1 else "First")


def arc105d() -> None:
    """Takes an xor of 0 to mean that the values pair off."""
    for _ in range(number()):
        a, total = numbers(number()), 0
        for x in a:
            total ^= x
        print("Second" if len(a) % 2 or total == 0 else "First")


def cf1194d() -> None:
    """Takes off the period k + 1 only once."""
    for _ in range(number()):
        n, k = numbers(2)
        if k % 3 == 0 and n > k:
            n -= k + 1
        print("Bob" if n % 3 == 0 and (k % 3 or n != k) else "Alice")


def cf1215d() -> None:
    """Forgets that the larger sum must be on the side with fewer blanks."""
    half, s = number() // 2, next(tokens)
    sums = [sum(int(c) for c in side if c != "?") for side in (s[:half], s[half:])]
    blanks = s[:half].count("?") - s[half:].count("?")
    print("Bicarp" if 2 * abs(sums[0] - sums[1]) == 9 * abs(blanks) else "Monocarp")


def cf1383b() -> None:
    """Looks at the top bit of the greatest item, and not of the xor."""
    for _ in range(number()):
        a, total = numbers(number()), 0
        for x in a:
            total ^= x
        ones = sum(x.bit_length() == max(a).bit_length() for x in a)
        loses = ones % 4 == 3 and (len(a) - ones) % 2 == 0
        print("DRAW" if total == 0 else "LOSE" if loses else "WIN")


def cf1600e() -> None:
    """Lets a rising run go on over equal items, after its first two."""

    def rising(a: list[int]) -> int:
        ends = (i for i in range(1, len(a)) if a[i] < a[i - 1] + (i == 1))
        return next(ends, len(a))

    a = numbers(number())
    print("Alice" if rising(a) % 2 or rising(a[::-1]) % 2 else "Bob")


def cf1695b() -> None:
    """Takes the last of the least piles, and not the first."""
    for _ in range(number()):
        a = numbers(number())
        least = max(i for i, x in enumerate(a) if x == min(a))
        print("Mike" if len(a) % 2 or least % 2 else "Joe")


def cf1704f() -> None:
    """Takes a stretch of k alternating cells for a Nim heap of k // 2."""
    for _ in range(number()):
        n, s = number(), next(tokens)
        lead, total, begin = 2 * s.count("R") - n, 0, 0
        for i in range(1, n + 1):
            if i == n or s[i] == s[i - 1]:
                total ^= (i - begin) // 2
                begin = i
        print("Alice" if lead > 0 or (lead == 0 and total) else "Bob")


def cf346a() -> None:
    """Takes the gcd of the differences, and leaves the items themselves out."""
    a = sorted(numbers(number()))
    step = gcd(*(y - x for x, y in pairwise(a)))
    print("Alice" if (a[-1] // step - len(a)) % 2 else "Bob")


PROGRAMS: list[Callable[[], None]] = [
    agc010d,
    agc033c,
    arc105d,
    cf1194d,
    cf1215d,
    cf1383b,
    cf1600e,
    cf1695b,
    cf1704f,
    cf346a,
]

if __name__ == "__main__":
    {program.__name__: program for program in PROGRAMS}[sys.argv[1]]()
