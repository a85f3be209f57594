"""Luogu P6560. The statement, its limits and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [
    ("7 7 1\n1 2\n2 3\n3 4\n4 5\n3 6\n7 5\n6 7\n1 5\n", "1\n"),
    ("5 5 2\n1 2\n2 3\n3 1\n3 4\n4 5\n1 5\n4 3\n", "0\n1\n"),
]


def post_order(out: list[list[int]]) -> list[int]:
    order, seen = [], [False] * len(out)
    stack = [(0, iter(range(1, len(out))))]
    while stack:
        u = next((u for u in stack[-1][1] if not seen[u]), None)
        if u is None:
            order.append(stack.pop()[0])
        else:
            seen[u] = True
            stack.append((u, iter(out[u])))
    return order[:-1]


def answer(tokens: Tokens) -> str:
    """Backward analysis of all the games at once, with a bit for each."""
    n, m, q = tokens.ints(3)
    out: list[list[int]] = [[] for _ in range(n + 1)]
    before: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in tokens.rows(m, 2):
        out[a].append(b)
        before[b].append(a)
    games = tokens.rows(q, 2)
    goals, won, lost = ([0] * (n + 1) for _ in range(3))
    for i, (_, goal) in enumerate(games):
        goals[goal] |= 1 << i
    order, stale = post_order(out), set(range(1, n + 1))
    while stale:
        for v in filter(stale.__contains__, order):
            stale.remove(v)
            wins, loses = 0, (1 << q) - 1
            for u in out[v]:
                wins |= lost[u]
                loses &= won[u]
            found = (wins & ~goals[v], loses | goals[v])
            if found != (won[v], lost[v]):
                won[v], lost[v] = found
                stale.update(before[v])
    return "\n".join(
        str((won[v] >> i & 1) - (lost[v] >> i & 1)) for i, (v, _) in enumerate(games)
    )


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 2, (7, 300, 100000))
    m = amount(rng, size, 1, (2 * n, 4 * n, 500000))
    q = amount(rng, size, 1, (5, 50, 500))
    names = rng.sample(range(1, n + 1), n)
    reach, back = rng.choice([20, n]), rng.choice([0, 0.01, 0.5])
    edges = []
    for _ in range(m):
        a = rng.randrange(n - 1)
        b = rng.randint(a + 1, min(n - 1, a + reach))
        edges.append(
            (names[b], names[a]) if rng.random() < back else (names[a], names[b])
        )
    out: dict[int, list[int]] = {}
    for a, b in edges:
        out.setdefault(a, []).append(b)
    games = []
    while len(games) < q:
        first, goal = rng.sample(names, 2)
        if rng.random() < 0.5:
            goal = first
            for _ in range(rng.randint(1, 6)):
                goal = rng.choice(out.get(goal, [goal]))
        if first != goal:
            games.append((first, goal))
    return lines([n, m, q], *edges, *games)


solve, generate = single(answer, draw)
