"""AtCoder ARC087 E. The statement and its samples are recalled, not read."""

from random import Random

from judging import Tokens, ceiling, lines, single, word, xor

SAMPLES = [
    ("2 2\n00\n01\n", "Alice\n"),
    ("2 2\n00\n11\n", "Bob\n"),
    ("3 3\n0\n10\n110\n", "Alice\n"),
    ("2 1\n0\n1\n", "Bob\n"),
    ("1 2\n11\n", "Alice\n"),
    ("2 3\n101\n11\n", "Bob\n"),
]


def answer(tokens: Tokens) -> str:
    n, longest = tokens.ints(2)
    trie: list[dict[str, int]] = [{}]
    heights = [longest]
    for s in tokens.words(n):
        node = 0
        for letter in s:
            if letter not in trie[node]:
                trie[node][letter] = len(trie)
                trie.append({})
                heights.append(heights[node] - 1)
            node = trie[node][letter]
    free = (h for h, below in zip(heights, trie, strict=True) if len(below) == 1)
    return "Alice" if xor(h & -h for h in free) else "Bob"


def prefix_free(rng: Random, count: int, depth: int) -> list[str]:
    lengths = [rng.randint(max(1, depth * 2 // 3), depth) for _ in range(count)]
    drawn = sorted({word(rng, length, "01") for length in lengths})
    pairs = zip(drawn, [*drawn[1:], ""], strict=True)
    return [s for s, after in pairs if not after.startswith(s)]


def draw(rng: Random, size: str) -> str:
    if size == "tiny":
        longest = rng.randint(1, 4)
        words = prefix_free(rng, rng.randint(1, 5), rng.randint(1, longest))
    else:
        depth = rng.choice([20, 300, 50000] if size == "large" else [3, 6, 20])
        longest = rng.randint(
            depth, rng.choice([depth, ceiling(rng, size, 20, 10**18)])
        )
        count = 100000 // depth if size == "large" else rng.randint(2, 30)
        if rng.random() < 0.4:  # Two like halves make a loss.
            half = prefix_free(rng, count // 2, depth - 1)
            words = [first + s for first in "01" for s in half]
        else:
            words = prefix_free(rng, count, depth)
    return lines([len(words), longest], *rng.sample(words, len(words)))


solve, generate = single(answer, draw)
