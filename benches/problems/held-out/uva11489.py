# Integer Game (UVa 11489). A move removes a digit from a number with no zeros, so that the sum of
# the digits left is a multiple of 3. S starts against T, and whoever cannot move loses.

CASES = counted(1, 59)


def moves(number):
    for i in range(len(number)):
        left = number[:i] + number[i + 1 :]
        if sum(int(digit) for digit in left) % 3 == 0:
            yield left


def read(input):
    return case(input.word("n", 1, 1000, "123456789"))


def answer(game, number):
    return f"Case {game.case}: " + ("S" if game.wins() else "T")
