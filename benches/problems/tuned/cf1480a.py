# Yet Another String Game (Codeforces 1480A). A move changes a letter not yet changed to a different
# one. The answer is the final string, which Alice, who starts, wants early in the dictionary, and
# Bob late. The score is the string read as a number in base 26.

PLAY = "score"
CASES = counted(1, 1000)
LETTERS = "abcdefghijklmnopqrstuvwxyz"


def moves(left, player, s):
    for i in left:
        rest = tuple(j for j in left if j != i)
        for digit, letter in enumerate(LETTERS):
            if letter != s[i]:
                points = digit * 26 ** (len(s) - 1 - i)
                yield gain(-points if player == 0 else points, rest)


def start(n):
    return tuple(range(n))


def read(input):
    s = input.word("s", 1, 50, LETTERS)
    return case(len(s), s=s)


def answer(game, n):
    number = -game.margin()
    return "".join(LETTERS[number // 26 ** (n - 1 - i) % 26] for i in range(n))
