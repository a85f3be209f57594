# Digital Deletions (HDU 1404). A string has up to six digits. A move lowers one digit, to no less than
# 0, or erases a 0 and all the digits on its right. Whoever erases the last digit wins. The answer is
# whether the first player wins. The statement does not bound the number of cases.

CASES = until_end(1000)


def moves(s):
    for i, digit in enumerate(s):
        if digit == "0":
            yield s[:i]
        for lower in range(int(digit)):
            yield s[:i] + str(lower) + s[i + 1 :]


def read(input):
    return case(input.word("s", 1, 6, "0123456789"))


def answer(game, s):
    return "Yes" if game.wins() else "No"
