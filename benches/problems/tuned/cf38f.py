# Smart Boy (Codeforces 38F). From the empty string, a move adds a letter at either end, so that
# the string stays within some word of a dictionary. It scores the sum of the letters' values times
# the greatest of them, plus the number of words that hold the string. Whoever cannot move loses. A
# player wants first to win, then the most points, then the fewest for the other.

from functools import cache

LETTERS = "abcdefghijklmnopqrstuvwxyz"


@cache
def play(s, words):
    """Whether the mover wins, the mover's points, and the other's points negated."""
    best = (False, 0, 0)
    for letter in LETTERS:
        for t in (letter + s, s + letter):
            holders = sum(t in word for word in words)
            if holders:
                values = [ord(c) - ord("a") + 1 for c in t]
                points = sum(values) * max(values) + holders
                wins, theirs, mine = play(t, words)
                best = max(best, (not wins, points - mine, -theirs))
    return best


def read(input):
    words = []
    for _ in range(input.int("n", 1, 30)):
        input.newline()
        words.append(input.word("word", 1, 30, LETTERS))
    return case(words)


def answer(game, words):
    wins, first, second = play("", tuple(words))
    return f"{'First' if wins else 'Second'}\n{first} {-second}"
