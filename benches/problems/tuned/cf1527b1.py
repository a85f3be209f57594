# Palindrome Game, easy version (Codeforces 1527B1). The string starts as a palindrome. A move pays 1
# to turn a 0 into a 1, or reverses the string for free, if it is no palindrome and the move before was
# no reversal. The game ends when no 0 is left, and whoever paid less wins.

PLAY = "score"
CASES = counted(1, 1000)


def moves(pos):
    s, just_reversed = pos
    for i in range(len(s)):
        if s[i] == "0":
            yield gain(-1, (s[:i] + "1" + s[i + 1 :], 0))
    if not just_reversed and s != s[::-1]:
        yield (s[::-1], 1)


def start(s):
    return (s, 0)


def read(input):
    n = input.int("n", 1, 1000)
    input.newline()
    s = input.word("s", n, n, "01")
    assert "0" in s and s == s[::-1]
    return case(s)


def answer(game, s):
    margin = game.margin()
    return "ALICE" if margin > 0 else "BOB" if margin < 0 else "DRAW"
