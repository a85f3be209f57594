"""Codeforces 1110G. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines, tree_edges

SAMPLES = [
    ("2\n4\n1 2\n1 3\n1 4\nNNNW\n5\n1 2\n2 3\n3 4\n4 5\nNNNNN\n", "White\nDraw\n")
]


def answer(tokens: Tokens) -> str:
    n = tokens.number()
    edges = tokens.rows(n - 1, 2)
    for v, colour in enumerate(tokens.word(), 1):
        if colour == "W":  # It plays as a blank vertex with a fork attached.
            edges += [[v, n + 1], [n + 1, n + 2], [n + 1, n + 3]]
            n += 3
    degree, branches = [0] * (n + 1), [0] * (n + 1)
    for u, v in edges:
        degree[u] += 1
        degree[v] += 1
    for u, v in edges:
        branches[u] += degree[v] > 1
        branches[v] += degree[u] > 1
    forks = [v for v in range(n + 1) if degree[v] > 2]
    if any(degree[v] > 3 or branches[v] > 1 for v in forks):
        return "White"
    return "White" if len(forks) == 2 and n % 2 else "Draw"


def path_with_ends(rng: Random, n: int) -> tuple[list[tuple[int, int]], set[int]]:
    """A path whose ends may be forked or white, as its edges and its white vertices."""
    names = rng.sample(range(1, n + 1), n)
    forks = rng.sample([1, -2], rng.randint(0, 2)) if n > 5 else []
    path = names[len(forks) :]
    edges = [(path[i - 1], path[i]) for i in range(1, len(path))]
    edges += [(path[at], names[i]) for i, at in enumerate(forks)]
    return edges, {end for end in (path[0], path[-1]) if rng.random() < 0.4}


def draw(rng: Random, size: str) -> str:
    n = amount(rng, size, 3, (8, 100, 500000))
    if rng.random() < 0.7:
        edges, white = path_with_ends(rng, n)
    else:
        edges = tree_edges(rng, n)
        white = set(rng.sample(range(1, n + 1), rng.randint(0, 2)))
    colours = "".join("W" if v in white else "N" for v in range(1, n + 1))
    return lines(n, *rng.sample(edges, n - 1), colours)


solve, generate = counted(answer, draw, 50000, summed=True)
