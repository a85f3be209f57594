"""Codeforces 455B. The statement and its samples are recalled, not read."""

from random import Random
from string import ascii_lowercase

from judging import Tokens, amount, ceiling, lines, single

SAMPLES = [
    ("2 3\na\nb\n", "First\n"),
    ("3 1\na\nb\nc\n", "First\n"),
    ("1 2\nab\n", "Second\n"),
]


def answer(tokens: Tokens) -> str:
    n, k = tokens.ints(2)
    trie: list[dict[str, int]] = [{}]
    for s in tokens.words(n):
        node = 0
        for letter in s:
            node = trie[node].setdefault(letter, len(trie))
            if node == len(trie):
                trie.append({})
    can_win, can_lose = [False] * len(trie), [True] * len(trie)
    for node in reversed(range(len(trie))):
        if children := trie[node].values():
            can_win[node] = not all(can_win[child] for child in children)
            can_lose[node] = not all(can_lose[child] for child in children)
    return "First" if can_win[0] and (can_lose[0] or k % 2) else "Second"


def draw(rng: Random, size: str) -> str:
    left = amount(rng, size, 1, (16, 300, 100000))
    longest = rng.choice([4, 6] if size == "tiny" else [4, 20, left])
    alphabet = ascii_lowercase[: rng.choice([2, 3, 26])]
    strings = []
    while left:
        length = min(left, rng.randint(1, longest))
        strings.append("".join(rng.choices(alphabet, k=length)))
        left -= length
    k = rng.randint(1, ceiling(rng, size, 6, 10**9))
    return lines((len(strings), k), *strings)


solve, generate = single(answer, draw)
