# Choosing a Volunteer (HDU 2188). A move puts 1 to m yuan into a box that starts empty. Whoever
# brings it to n or more wins, and Grass starts. The statement does not bound the number of cases.

CASES = counted(1, 1000)


def moves(total, n, m):
    if total < n:
        for gift in range(1, m + 1):
            yield total + gift


def read(input):
    return case(0, n=input.int("n", 1, 10000), m=input.int("m", 1, 10000))


def answer(game, total):
    return "Grass" if game.wins() else "Rabbit"
