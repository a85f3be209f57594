"""HDU 5963. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, counted, lines, tree_edges

SAMPLES = [
    (
        "2\n2 3\n1 2 0\n0 1\n1 2 1 1\n0 2\n4 11\n1 2 1\n2 3 1\n3 4 0\n0 1\n0 2\n0 3\n0 4\n1 2 1 0\n0 1\n0 2\n0 3\n1 3 4 1\n0 3\n0 4\n",
        "Boys win!\nGirls win!\nGirls win!\nBoys win!\nGirls win!\nBoys win!\nBoys win!\nGirls win!\nGirls win!\nBoys win!\nGirls win!\n",
    )
]


def answer(tokens: Tokens) -> str:
    n, m = tokens.ints(2)
    odd, rows = [0] * (n + 1), []
    marks: dict[frozenset[int], int] = {}

    def mark() -> None:
        x, y, z = tokens.ints(3)
        edge = frozenset((x, y))
        for v in edge:
            odd[v] ^= z ^ marks.get(edge, 0)
        marks[edge] = z

    for _ in range(n - 1):
        mark()
    for _ in range(m):
        if tokens.number():
            mark()
        else:
            rows.append("Girls win!" if odd[tokens.number()] else "Boys win!")
    return "\n".join(rows)


def draw(rng: Random, size: str) -> str:
    n, m = (amount(rng, size, 1, (7, 100, 40000)) for _ in range(2))
    edges = [rng.sample(edge, 2) for edge in tree_edges(rng, n)]
    rng.shuffle(edges)
    operations = [
        [1, *rng.sample(rng.choice(edges), 2), rng.randint(0, 1)]
        if edges and i < m - 1 and rng.random() < 0.5
        else [0, rng.randint(1, n)]
        for i in range(m)
    ]
    return lines([n, m], *([*edge, rng.randint(0, 1)] for edge in edges), *operations)


solve, generate = counted(answer, draw, 5)
