"""AtCoder AGC023 D. The statement and its samples are recalled, not read."""

from itertools import pairwise
from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [("6 4\n1 10\n2 1000\n3 100000\n5 1000000\n6 10000\n7 100\n", "21\n")]


def answer(tokens: Tokens) -> int:
    n, s = tokens.ints(2)
    flats = tokens.rows(n, 2)
    # Of the two end flats the smaller is reached last, so its people vote with the other's.
    left, right, stops = 0, n - 1, []
    while flats[left][0] < s < flats[right][0]:
        if flats[left][1] >= flats[right][1]:
            flats[left][1] += flats[right][1]
            stops.append(flats[right][0])
            right -= 1
        else:
            flats[right][1] += flats[left][1]
            stops.append(flats[left][0])
            left += 1
    stops += [flats[left if flats[left][0] < s else right][0], s]
    return sum(abs(a - b) for a, b in pairwise(stops))


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (6, 60, 100000))
    top = max(n + 1, ceiling(rng, size, 15, 10**9))
    places = sorted(rng.sample(range(1, top + 1), n + 1))
    s = places.pop(rng.choice([n // 2, rng.randint(0, n)]))
    people = numbers(rng, n, 1, rng.choice([3, top]))
    if rng.random() < 0.5:
        # Flats that grow inwards, on each side by turns, make the bus turn often.
        for i in range(min(n, top.bit_length() - 1)):
            people[~(i // 2) if i % 2 else i // 2] = 2**i
    return lines([n, s], *zip(places, people, strict=True))


solve, generate = single(answer, draw)
