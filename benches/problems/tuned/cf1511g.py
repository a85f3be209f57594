# Chips on a Board (Codeforces 1511G). Each of the n rows of a board of m columns has one chip. A move
# takes a chip any number of cells to the left. Whoever cannot move loses, and Alice starts. Each of q
# games keeps only the columns from l to r, with their chips. The answer has a letter for each game,
# A if Alice wins and B if Bob does.


def moves(column):
    return range(1, column)


def start(left, right, chips):
    return split(*[c - left + 1 for c in chips if left <= c <= right])


def read(input):
    n = input.int("n", 1, 200000)
    m = input.int("m", 1, 200000)
    input.newline()
    chips = input.ints("c", n, 1, m)
    input.newline()
    games = []
    for _ in range(input.int("q", 1, 200000)):
        input.newline()
        left = input.int("l", 1, m)
        games.append((left, input.int("r", left, m)))
    return case(chips=chips, games=games)


def answer(game, games):
    return "".join("A" if game.wins(left, right) else "B" for left, right in games)
