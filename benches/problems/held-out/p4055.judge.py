"""Luogu P4055. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, lines, single

SAMPLES = [("3 3\n.##\n...\n#.#\n", "WIN\n2 3\n3 2\n")]
Cell = tuple[int, int]


def augment(root: Cell, free: set[Cell], mate: dict[Cell, Cell]) -> list[Cell]:
    """Matches the root, or else gives the cells that could be unmatched in its place."""
    queue, came = [root], {}
    for r, c in queue:
        for v in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if v in free and v not in came:
                came[v] = (r, c)
                if v not in mate:
                    while v in came:
                        u = came[v]
                        mate[v], mate[u], v = u, v, mate.get(u, root)
                    return []
                queue.append(mate[v])
    return queue


def answer(tokens: Tokens) -> str:
    """AA wins from the cells that some maximum matching leaves out."""
    n, _ = tokens.ints(2)
    rows = enumerate(tokens.words(n), 1)
    free = {(r, c) for r, row in rows for c, x in enumerate(row, 1) if x == "."}
    mate: dict[Cell, Cell] = {}
    spare: set[Cell] = set()
    for cell in sorted(free):
        if cell not in mate:
            spare.update(augment(cell, free, mate))
    return "WIN\n" + lines(*sorted(spare)).rstrip() if spare else "LOSE"


def draw(rng: Random, size: str) -> str:
    n, m = (amount(rng, size, 1, (4, 15, 100)) for _ in range(2))
    walls = rng.choice([0.02, 0.15, 0.3, 0.5])
    rows = ("".join(".#"[rng.random() < walls] for _ in range(m)) for _ in range(n))
    return lines([n, m], *rows)


solve, generate = single(answer, draw)
