"""Codeforces 1037G. The statement and its samples are recalled, not read."""

from random import Random
from string import ascii_lowercase

from judging import Tokens, amount, lines, numbers, single, word

SAMPLES = [
    ("aaab\n2\n1 2\n1 4\n", "Alice\nBob\n"),
    ("aaccbdb\n2\n5 7\n1 7\n", "Alice\nAlice\n"),
]

VALUES = bytes(range(27))
ABSENT = 128
NO_LETTERS = int.from_bytes(bytes([ABSENT] * 26), "little")


def value(options: int) -> int:
    """The mex of 26 bytes, one for the move of each letter."""
    return VALUES.translate(None, options.to_bytes(26, "little"))[0]


def answer(tokens: Tokens) -> str:
    """Sweeps the right end. The moves of a substring are `heads[left] ^ tail`.

    A letter's byte has the value of the piece before its first copy, or after its last, and
    the running xor of the gaps between its copies.
    """
    s = [ord(letter) - ord("a") for letter in tokens.word()]
    games = tokens.rows(tokens.number(), 2)
    ending: list[list[int]] = [[] for _ in s]
    for i, (_, right) in enumerate(games):
        ending[right - 1].append(i)
    heads, tail, gaps = [NO_LETTERS] * (len(s) + 1), 0, [0] * 26
    after: dict[
        int, int
    ] = {}  # The place after each letter's last copy, the latest last.
    winners = [""] * len(games)
    for i, c in enumerate(s):
        first = after.pop(c, 0)
        gaps[c] ^= value(heads[first] ^ tail)
        for left in range(first, i + 1):
            heads[left] ^= (value(heads[left] ^ tail) ^ gaps[c] ^ ABSENT) << 8 * c
        after[c], tail = i + 1, 0
        for d, left in reversed(after.items()):
            tail |= (value(heads[left] ^ tail) ^ gaps[d]) << 8 * d
        for j in ending[i]:
            winners[j] = "Alice" if value(heads[games[j][0] - 1] ^ tail) else "Bob"
    return "\n".join(winners)


def draw(rng: Random, size: str) -> str:
    n, m = (amount(rng, size, 1, (tiny, 200, 100000)) for tiny in (14, 6))
    letters = rng.sample(ascii_lowercase, rng.choice([2, 3, 5, 26, 26]))
    games = (sorted(numbers(rng, 2, 1, n)) for _ in range(m))
    return lines(word(rng, n, "".join(letters)), m, *games)


solve, generate = single(answer, draw)
