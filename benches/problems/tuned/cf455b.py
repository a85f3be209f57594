# A Lot of Games (Codeforces 455B). From the empty word, a move adds a letter at the end, so that
# the word stays a prefix of one of n strings. Whoever cannot move loses. This is played k times, and
# the loser of each game starts the next. The winner of the last game wins the match.

LETTERS = "abcdefghijklmnopqrstuvwxyz"


def moves(pos, strings):
    word, games = pos
    longer = [word + c for c in LETTERS if any(s.startswith(word + c) for s in strings)]
    if not longer and games > 1:
        return [again(("", games - 1))]
    return [(after, games) for after in longer]


def start(k):
    return ("", k)


def read(input):
    n = input.int("n", 1, 100000)
    k = input.int("k", 1, 10**9)
    strings = []
    for _ in range(n):
        input.newline()
        strings.append(input.word("s", 1, 100000, LETTERS, total=100000))
    return case(k, strings=strings)


def answer(game, k):
    return "First" if game.wins() else "Second"
