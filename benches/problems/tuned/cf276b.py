# Little Girl and Game (Codeforces 276B). A move deletes one letter of a string. A player wins who,
# before moving, can reorder the letters into a palindrome.

from itertools import permutations


def moves(s):
    if any(order == order[::-1] for order in permutations(s)):
        return [WIN]
    return [s[:i] + s[i + 1 :] for i in range(len(s))]


def read(input):
    return case(input.word("s", 1, 1000, "abcdefghijklmnopqrstuvwxyz"))


def answer(game, s):
    return "First" if game.wins() else "Second"
