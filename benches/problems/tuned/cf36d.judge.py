"""Codeforces 36D. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single

SAMPLES = [
    (
        "10 2\n1 1\n1 2\n2 1\n2 2\n1 3\n2 3\n3 1\n3 2\n3 3\n4 3\n",
        "-\n+\n+\n-\n-\n+\n-\n+\n+\n+\n",
    )
]


def wins(n: int, m: int, k: int) -> bool:
    bands, rest = divmod(min(n, m), k + 1)
    return rest == 0 or (n + m + (bands if k > 1 else 0)) % 2 == 1


def answer(tokens: Tokens) -> str:
    t, k = tokens.ints(2)
    return "\n".join("+" if wins(n, m, k) else "-" for n, m in tokens.rows(t, 2))


def draw(rng: Random, size: str) -> str:
    t, top = amount(rng, size, 1, (8, 20, 20)), ceiling(rng, size, 24, 10**9)
    k = rng.randint(1, rng.choice([2, 6, int(top**0.5), top // 3, top]))
    boards = [numbers(rng, 2, 1, top) for _ in range(t)]
    for board in boards:
        if rng.random() < 0.3:
            side = board.index(min(board))
            board[side] = max(1, board[side] - board[side] % (k + 1))
    return lines([t, k], *boards)


solve, generate = single(answer, draw)
