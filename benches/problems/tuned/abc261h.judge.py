"""AtCoder ABC261 Ex. The statement and its samples are recalled, not read."""

from heapq import heappop, heappush
from random import Random

from judging import Tokens, amount, ceiling, lines, single

SAMPLES = [
    ("7 6 1\n1 2 1\n1 3 10\n2 4 100\n2 5 102\n3 6 20\n3 7 30\n", "40\n"),
    ("3 6 3\n1 2 1\n2 1 2\n2 3 3\n3 2 4\n3 1 5\n1 3 6\n", "INFINITY\n"),
    ("4 4 1\n1 2 1\n2 3 1\n3 1 1\n2 4 1\n", "5\n"),
]


def answer(tokens: Tokens) -> int | str:
    n, m, first = tokens.ints(3)
    before: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    left, worst, done = [0] * (n + 1), [0] * (n + 1), set()
    for a, b, weight in tokens.rows(m, 3):
        before[b].append((a, weight))
        left[a] += 1
    heap = [(0, v, turn) for v in range(1, n + 1) if not left[v] for turn in (0, 1)]
    while heap:
        total, v, turn = heappop(heap)
        if (v, turn) == (first, 0):
            return total
        if (v, turn) in done:
            continue
        done.add((v, turn))
        for u, weight in before[v]:
            if turn:
                heappush(heap, (total + weight, u, 0))
            else:
                left[u] -= 1
                worst[u] = max(worst[u], total + weight)
                if not left[u]:
                    heappush(heap, (worst[u], u, 1))
    return "INFINITY"


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 1, (6, 100, rng.choice([100000, 200000])))
    names, top = rng.sample(range(1, n + 1), n), ceiling(rng, size, 9, 10**9)
    back, pairs = rng.choice([0, 0.02, 0.3]), set()
    for i in range(n):
        for _ in range(rng.randint(1, 3) if n <= 100000 else 1):
            j = i + rng.randint(1, 4) * (-1 if rng.random() < back else 1)
            if 0 <= j < n and len(pairs) < 200000:
                pairs.add((names[i], names[j]))
    return lines(
        [n, len(pairs), names[0]], *((a, b, rng.randint(0, top)) for a, b in pairs)
    )


solve, generate = single(answer, draw)
