"""Codeforces 1099F. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [
    ("5 26\n1 5 1 7 7\n1 3 2 2 2\n1 1\n1 1\n2 0\n2 0\n", "11\n"),
    ("3 179\n2 2 1\n6 6 6\n1 3\n2 3\n", "4\n"),
]


class Cookies:
    """The cookies on a path, in a Fenwick tree by the time to eat one."""

    def __init__(self, times: list[int]) -> None:
        self.times = sorted(set(times))
        self.place = {time: i for i, time in enumerate(self.times, 1)}
        self.counts = [0] * (len(self.times) + 1)
        self.costs = self.counts[:]

    def add(self, count: int, time: int) -> None:
        i = self.place[time]
        while i < len(self.counts):
            self.counts[i] += count
            self.costs[i] += count * time
            i += i & -i

    def most(self, time: int) -> int:
        i = eaten = 0
        for bit in reversed(range(len(self.times).bit_length())):
            j = i + (1 << bit)
            if j < len(self.costs) and self.costs[j] <= time:
                i, time, eaten = j, time - self.costs[j], eaten + self.counts[j]
        return eaten + (time // self.times[i] if i < len(self.times) else 0)


def answer(tokens: Tokens) -> int:
    n, total = tokens.ints(2)
    x, t = tokens.rows(2, n)
    children: list[list[int]] = [[] for _ in range(n)]
    time = [total]
    for v, (p, length) in enumerate(tokens.rows(n - 1, 2), 1):
        children[p - 1].append(v)
        time.append(time[p - 1] - 2 * length)
    path, best, stack = Cookies(t), [0] * n, [(0, True)]
    while stack:
        v, entering = stack.pop()
        if entering:
            path.add(x[v], t[v])
            best[v] = path.most(max(0, time[v]))
            stack += [(v, False), *((u, True) for u in children[v])]
        else:
            path.add(-x[v], t[v])
            # Vasya removes the best child, except at the root.
            offers = sorted((best[u] for u in children[v]), reverse=True)
            best[v] = max([best[v], *offers[v > 0 :]])
    return best[0]


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (9, 200, 100000))
    x, t = (numbers(rng, n, 1, ceiling(rng, size, 4, 10**6)) for _ in range(2))
    longest, shape = ceiling(rng, size, 3, 10**9), rng.randrange(4)
    # Random, deep, binary, and a deep one in which each inner vertex has two children.
    parents = [
        [
            rng.randint(1, v - 1),
            rng.randint(max(1, v - 3), v - 1),
            v // 2,
            max(1, v // 2 * 2 - 2),
        ][shape]
        for v in range(2, n + 1)
    ]
    edges = [(p, rng.randint(0, longest)) for p in parents]
    usual = max(x) * max(t) + longest
    time = rng.randint(1, usual * rng.choice([1, 2, 4, n]))
    return lines([n, 10**18 if rng.random() < 0.1 else time], x, t, *edges)


solve, generate = single(answer, draw)
