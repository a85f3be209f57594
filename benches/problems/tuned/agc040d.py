# Balance Beam (AtCoder AGC040 D). Snuke lays n beams of length 1 in a row, in any order. He takes
# a[i] seconds to cross a beam, and Ringo b[i]. Snuke starts at the left end and Ringo at a random
# point, and both walk right. The answer is Snuke's best chance to catch Ringo, as a fraction.

from itertools import permutations


def chance_to_catch(beams):
    """Snuke catches Ringo from the points that Ringo would reach in Snuke's greatest lead."""
    lead = best = 0
    for a, b in beams:
        lead += b - a
        best = max(best, lead)
    for i, (_, b) in enumerate(beams):
        if best < b:
            return (i * b + best, b * len(beams))
        best -= b


def read(input):
    n = input.int("n", 1, 100000)
    return case(input.rows("beams", n, [(1, 10**9), (1, 10**9)]))


def answer(game, beams):
    p, q = 0, 1
    for order in permutations(beams):
        top, bottom = chance_to_catch(order)
        if top * q > p * bottom:
            p, q = top, bottom
    return [p // gcd(p, q), q // gcd(p, q)]
