# Crosses and Crosses (POJ 3537). A move puts a cross in an empty cell of a row of n. Whoever first
# makes three crosses side by side wins. The answer is the winner's number.


def moves(row):
    for i in range(len(row)):
        if row[i] == ".":
            after = row[:i] + "x" + row[i + 1 :]
            yield WIN if "xxx" in after else after


def start(n):
    return "." * n


def read(input):
    return case(input.int("n", 3, 2000))


def answer(game, n):
    return 1 if game.wins() else 2
