# Game With String (Codeforces 1221E). A string has dots and Xs. Alice, who starts, turns a dots in a
# row into Xs, and Bob does that to b dots in a row, where b is less than a. Whoever cannot move
# loses. The answer is whether Alice wins.

CASES = counted(1, 300000)


def moves(s, player, a, b):
    length = a if player == 0 else b
    for i in range(len(s) - length + 1):
        if s[i : i + length] == "." * length:
            yield s[:i] + "X" * length + s[i + length :]


def read(input):
    a = input.int("a", 2, 300000)
    b = input.int("b", 1, a - 1)
    input.newline()
    return case(input.word("s", 1, 300000, ".X", total=300000), a=a, b=b)


def answer(game, s):
    return "YES" if game.wins() else "NO"
