"""Codeforces 457F. The statement is recalled, not read.

Its sample was not recalled with certainty, so the output here is worked out by search.
"""

from functools import cache
from random import Random

from judging import Tokens, amount, counted, lines

SAMPLES = [
    (
        (
            "4\n\n3 0\n-1 1 2\n1\n2\n\n5 0\n-1 1 2\n-1 3 4\n1\n2\n3\n\n"
            "7 0\n-1 1 2\n-1 3 4\n-1 5 6\n1\n2\n3\n4\n\n"
            "11 1\n-1 1 2\n-1 3 4\n-1 5 6\n-1 7 8\n15\n7\n-1 9 10\n7\n8\n9\n11\n"
        ),
        "2\n1\n4\n9\n",
    )
]


def answer(tokens: Tokens) -> int:
    n, k = tokens.ints(2)
    values, children = [], []
    for _ in range(n):
        values.append(tokens.number())
        children.append(tokens.ints(2) if values[-1] < 0 else [])
    order, inner = [0], [0] * n
    for v in order:
        order.extend(children[v])
    for v in reversed(order):
        if children[v]:
            inner[v] = 1 + sum(inner[u] for u in children[v])

    @cache
    def result(v: int, high: bool, card: bool, forced: bool) -> int:
        """With `high` to move. A `forced` card must be used before the move at v."""
        if not children[v]:
            return values[v]
        best, worst = (max, min) if high else (min, max)
        if inner[v] == 1 and not forced:
            return best(values[u] for u in children[v])

        def beside(u: int, mover: bool, spare: int) -> int:
            """The moves left in the other subtree serve as cards."""
            odd = (spare + card) % 2 == 1
            return result(u, mover, odd, card and not forced and not spare)

        pairs = [children[v], children[v][::-1]]
        if (inner[v] + card) % 2:
            # The mover also moves last, and needs only one of the subtrees.
            return best(beside(u, high, inner[other]) for u, other in pairs)
        options = [
            worst(beside(u, high, inner[other]), beside(other, not high, inner[u] - 1))
            for u, other in pairs
            if inner[u]
        ]
        if card:
            options.append(result(v, not high, False, False))
        return best(options)

    return result(0, True, k % 2 == 1, False)


def draw(rng: Random, size: str) -> str:
    n = 2 * amount(rng, size, 0, (7, 30, 124)) + 1
    names, reach = [0, *rng.sample(range(1, n), n - 1)], rng.choice([2, 4, n])
    top = 20 if size == "tiny" else 1000
    rows, leaves = [[rng.randint(0, top)] for _ in range(n)], [0]
    for i in range(1, n, 2):
        v = leaves.pop(-rng.randint(1, min(reach, len(leaves))))
        rows[v] = [-1, *names[i : i + 2]]
        leaves += names[i : i + 2]
    return lines("", [n, rng.randint(0, min(n, 3) if size == "tiny" else n)], *rows)


solve, generate = counted(answer, draw, 100)
