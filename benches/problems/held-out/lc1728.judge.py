"""LeetCode 1728. The statement and its samples are recalled, not read."""

from itertools import product, takewhile
from random import Random

from judging import Tokens, amount, lines, numbers, single

SAMPLES = [
    ("3 5\n####F\n#C...\nM....\n1 2\n", "true\n"),
    ("1 7\nM.C...F\n1 4\n", "true\n"),
    ("1 7\nM.C...F\n1 3\n", "false\n"),
]
Cell = tuple[int, int]


def jumps(board: dict[Cell, str], most: int) -> dict[Cell, set[Cell]]:
    reach = {cell: {cell} for cell in board}
    for (r, c), (dr, dc) in product(board, [(-1, 0), (1, 0), (0, -1), (0, 1)]):
        ray = ((r + dr * step, c + dc * step) for step in range(1, most + 1))
        reach[r, c].update(takewhile(board.__contains__, ray))
    return reach


def answer(tokens: Tokens) -> str:
    n, _ = tokens.ints(2)
    rows = enumerate(tokens.words(n))
    board = {(r, c): x for r, row in rows for c, x in enumerate(row) if x != "#"}
    cats, mice = (jumps(board, most) for most in tokens.ints(2))
    place = {letter: cell for cell, letter in board.items()}
    food = place["F"]
    # For each cell of the mouse, the cells of the cat with which the mouse moves and wins.
    won: dict[Cell, set[Cell]] = {mouse: set() for mouse in board}
    for _ in range(500):
        safe = {v: {cat for cat in board if cats[cat] <= won[v]} for v in board}
        safe[food] = set(board)
        after = {u: {c for v in mice[u] for c in safe[v]} - {u, food} for u in board}
        if after == won:
            break
        won = after
    return "true" if place["C"] in won[place["M"]] else "false"


def draw(rng: Random, size: str) -> str:
    n, m = amount(rng, size, 1, (3, 6, 8)), amount(rng, size, 3, (4, 7, 8))
    walls = rng.choice([0, 0.15, 0.3])
    cells = [".#"[rng.random() < walls] for _ in range(n * m)]
    for letter, i in zip("CMF", rng.sample(range(n * m), 3), strict=True):
        cells[i] = letter
    rows = ("".join(cells[i : i + m]) for i in range(0, n * m, m))
    return lines([n, m], *rows, numbers(rng, 2, 1, rng.choice([2, 3, 8])))


solve, generate = single(answer, draw)
