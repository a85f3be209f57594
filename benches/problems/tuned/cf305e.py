# Playing with String (Codeforces 305E). A string is written on a strip of paper. A move picks, on
# any piece, a letter at the centre of a palindrome of odd length 3 or more, and cuts the piece in
# three: what is left of the letter, the letter, and what is right of it. Whoever cannot move loses.
# The answer is Second, or First and the least place, from 1, of a first cut that wins.


def can_cut(t, i):
    return any(
        t[i - k : i + k + 1] == t[i - k : i + k + 1][::-1]
        for k in range(1, min(i, len(t) - 1 - i) + 1)
    )


def moves(t):
    return {i + 1: split(t[:i], t[i + 1 :]) for i in range(len(t)) if can_cut(t, i)}


def read(input):
    return case(input.word("s", 1, 5000, "abcdefghijklmnopqrstuvwxyz"))


def answer(game, s):
    if not game.wins():
        return "Second"
    return f"First\n{min(place for place, _ in game.winning_moves())}"
