"""Luogu P1971. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [
    ("1 6\nXO.OXO\n1\n1 2\n1 1\n", "1\n1\n"),
    ("3 3\nXOX\nO.O\nXOX\n4\n2 3\n1 3\n1 2\n1 1\n2 1\n3 1\n3 2\n3 3\n", "0\n"),
    ("4 4\nOOXX\nOXXO\nOO.O\nXXXO\n2\n3 2\n2 2\n1 2\n1 3\n", "2\n1\n2\n"),
]
Cell = tuple[int, int]


def beside(cell: Cell) -> list[Cell]:
    r, c = cell
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def augment(root: Cell, free: set[Cell], mate: dict[Cell, Cell]) -> bool:
    queue, came = [root], {}
    for cell in queue:
        for v in beside(cell):
            if v in free and v not in came:
                came[v] = cell
                if v not in mate:
                    while v in came:
                        u = came[v]
                        mate[v], mate[u], v = u, v, mate.get(u, root)
                    return True
                queue.append(mate[v])
    return False


def answer(tokens: Tokens) -> str:
    """The mover wins if every maximum matching of the usable cells has the empty one."""
    n, _ = tokens.ints(2)
    rows = enumerate(tokens.words(n), 1)
    board = {(r, c): x for r, row in rows for c, x in enumerate(row, 1)}
    empty = next(cell for cell in board if board[cell] == ".")
    free = {v for v in board if (board[v] == "O") == (sum(v) + sum(empty)) % 2}
    mate: dict[Cell, Cell] = {}
    for cell in sorted(free):
        if cell not in mate:
            augment(cell, free, mate)
    wins = []
    for r, c in tokens.rows(2 * tokens.number(), 2):
        free.remove(empty)
        other = mate.pop(empty, None)
        if other:
            del mate[other]
        wins.append(other is not None and not augment(other, free, mate))
        empty = (r, c)
    mistakes = [i // 2 + 1 for i in range(0, len(wins), 2) if wins[i] and wins[i + 1]]
    return lines(len(mistakes), *mistakes).rstrip()


def walk(rng: Random, cells: list[Cell]) -> list[Cell]:
    """A path that avoids itself, of an even number of steps."""
    path = [rng.choice(cells)]
    left = set(cells) - set(path)
    while steps := [v for v in beside(path[-1]) if v in left]:
        roomy = [v for v in steps if sum(u in left for u in beside(v)) > 1]
        path.append(rng.choice(roomy or steps))
        left.remove(path[-1])
    return path[: (len(path) - 1) // 2 * 2 + 1]


def draw(rng: Random, size: str) -> str:
    n, m = (amount(rng, size, 2, (4, 12, 40)) for _ in range(2))
    cells = [(r, c) for r in range(1, n + 1) for c in range(1, m + 1)]
    path = max((walk(rng, cells) for _ in range(20 if size == "large" else 2)), key=len)
    if size != "large":
        path = path[: 2 * rng.randint(1, len(path) // 2) + 1]
    noise = rng.choice([0.03, 0.15, 0.4])
    board = {
        v: "XO"[(sum(v) + sum(path[0]) + (rng.random() < noise)) % 2] for v in cells
    }
    board |= dict.fromkeys(beside(path[-1]), "X")
    board |= {v: "XO"[i % 2] for i, v in enumerate(path)}
    board[path[0]] = "."
    rows = ("".join(board[r, c] for c in range(1, m + 1)) for r in range(1, n + 1))
    return lines([n, m], *rows, len(path) // 2, *path[1:])


solve, generate = single(answer, draw)
