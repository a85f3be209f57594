"""Codeforces 2062E1. The statement and its samples are recalled, not read."""

from itertools import accumulate
from random import Random

from judging import Tokens, amount, counted, lines, numbers, tree_edges

SAMPLES = [
    (
        (
            "5\n4\n2 2 4 3\n1 2\n1 3\n2 4\n5\n1 2 3 4 5\n1 2\n2 3\n3 4\n4 5\n"
            "3\n1 2 3\n1 2\n1 3\n5\n3 1 3 4 5\n1 2\n2 3\n3 4\n4 5\n"
            "10\n1 2 3 2 4 3 3 4 4 3\n1 4\n4 6\n7 4\n6 9\n6 5\n7 8\n1 2\n2 3\n2 10\n"
        ),
        "2\n0\n2\n2\n10\n",
    )
]


class Tree:
    """The vertices in preorder, where the subtree at place i ends before `ends[i]`."""

    def __init__(self, tokens: Tokens) -> None:
        w = tokens.sized()
        near: list[list[int]] = [[] for _ in range(len(w) + 1)]
        for u, v in tokens.rows(len(w) - 1, 2):
            near[u].append(v)
            near[v].append(u)
        self.order: list[int] = []
        above, stack = [], [(1, 0, 0)]
        while stack:
            u, parent, place = stack.pop()
            stack += [(v, u, len(self.order)) for v in near[u] if v != parent]
            self.order.append(u)
            above.append(place)
        self.ends = list(range(1, len(w) + 1))
        for i in reversed(range(len(w))):
            self.ends[above[i]] = max(self.ends[above[i]], self.ends[i])
        self.w = [w[v - 1] for v in self.order]

    def pick(self, w: list[int]) -> int:
        """The heaviest vertex that leaves a reply, or 0. A weight of 0 cannot be picked."""
        before = list(accumulate(w, max, initial=0))
        after = list(accumulate(reversed(w), max, initial=0))[::-1]
        answered = (
            (w[i], v)
            for i, v in enumerate(self.order)
            if 0 < w[i] < max(before[i], after[self.ends[i]])
        )
        return max(answered, default=(0, 0))[1]

    def allows(self, v: int) -> bool:
        if v == 0:
            return not self.pick(self.w)
        i = self.order.index(v)
        left = [
            weight if weight > self.w[i] and not i <= place < self.ends[i] else 0
            for place, weight in enumerate(self.w)
        ]
        return any(left) and not self.pick(left)


def answer(tokens: Tokens) -> int:
    tree = Tree(tokens)
    return tree.pick(tree.w)


def accepts(text: str, output: str) -> bool:
    tokens, picks = Tokens(text), output.split()
    return len(picks) == tokens.number() and all(
        Tree(tokens).allows(int(v)) for v in picks
    )


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (8, 100, 400000))
    edges = tree_edges(rng, n)
    w = numbers(rng, n, 1, rng.choice([n, n, min(n, 3)]))
    if edges and rng.random() < 0.5:
        # Weights that grow down from the root leave few vertices with a reply.
        order = [edges[0][0], *(child for _, child in edges)]
        names = {v: name for name, v in enumerate(order, 1)}
        edges, w = [(names[u], names[v]) for u, v in edges], sorted(w)
        w[rng.randrange(n)] = rng.randint(1, n)
    return lines(n, w, *rng.sample(edges, n - 1))


# So many tiny cases stay within the bound on the sum of n.
solve, generate = counted(answer, draw, 50000, summed=True)
