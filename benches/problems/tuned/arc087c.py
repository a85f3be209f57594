# Prefix-free Game (AtCoder ARC087 E). A set of strings of 0 and 1 is good if each has 1 to L
# characters, and none is a prefix of another. A move adds a string to a good set and keeps it good.
# Whoever cannot move loses, and Alice starts.

from itertools import product


def moves(words, longest):
    for length in range(1, longest + 1):
        for letters in product("01", repeat=length):
            new = "".join(letters)
            if not any(new.startswith(s) or s.startswith(new) for s in words):
                yield tuple(sorted(words + (new,)))


def start(words):
    return tuple(sorted(words))


def read(input):
    n = input.int("n", 1, 100000)
    longest = input.int("L", 1, 10**18)
    input.newline()
    words = []
    for _ in range(n):
        words.append(input.word("s", 1, min(longest, 100000), "01", total=100000))
        input.newline()
    ordered = sorted(words)
    if any(t.startswith(s) for s, t in zip(ordered, ordered[1:])):
        fail("no string may be a prefix of another")
    return case(words, longest=longest)


def answer(game, words):
    return "Alice" if game.wins() else "Bob"
