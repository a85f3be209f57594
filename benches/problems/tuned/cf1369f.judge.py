"""Codeforces 1369F. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, amount, ceiling, lines, single

SAMPLES = [
    ("3\n5 8\n1 4\n3 10\n", "1 1\n"),
    ("4\n1 2\n2 3\n3 4\n4 5\n", "0 0\n"),
    ("1\n1 1\n", "0 1\n"),
    ("2\n1 9\n4 5\n", "0 0\n"),
    ("2\n1 2\n2 8\n", "1 0\n"),
]


def can_win(s: int, e: int) -> bool:
    while e % 2 == 0 and 4 * s <= e:
        e //= 4
    return (e - s) % 2 == 1 or (e % 2 == 0 and 2 * s <= e)


def can_lose(s: int, e: int) -> bool:
    return 2 * s > e or can_win(s, e // 2)


def answer(tokens: Tokens) -> list[int]:
    wins, loses = False, True
    for s, e in tokens.rows(tokens.number(), 2):
        if wins == loses:
            break
        wins, loses = can_win(s, e) == loses, can_lose(s, e) == loses
    return [int(wins), int(loses)]


def draw(rng: Random, size: str) -> str:
    t, top = amount(rng, size, 1, (4, 100, 100000)), ceiling(rng, size, 40, 10**18)
    # A round in which one player can force either result settles the game, so those come late.
    unsettled = max(0, t - rng.randint(0, 3))
    rounds: list[tuple[int, int]] = []
    while len(rounds) < t:
        e = rng.randint(1, top)
        if rng.random() < 0.5:
            e = max(1, e & 0xAAAAAAAAAAAAAAAA)
        s = rng.randint(1, max(1, e >> rng.randrange(e.bit_length())))
        if len(rounds) >= unsettled or can_win(s, e) != can_lose(s, e):
            rounds.append((s, e))
    return lines(t, *rounds)


solve, generate = single(answer, draw)
