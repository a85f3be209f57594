# Subtract from a number its greatest digit, or its least digit that is not 0; no move loses. Count the winning numbers
# from 1 to n.
def moves(n):
    digits = [int(d) for d in str(n) if d != "0"]
    return [n - max(digits), n - min(digits)] if digits else []


def read(input):
    return case(input.int("n", 1, 2 * 10**7))


def answer(game, n):
    return sum(game.wins(i) for i in range(1, n + 1))
