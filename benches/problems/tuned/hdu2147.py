# kiki's game (HDU 2147). A coin starts in the top right corner of a board with n rows and m columns. A
# move takes it one cell left, down, or both. Whoever cannot move loses, and kiki starts. The statement
# does not bound the number of cases.

CASES = until("0 0", 1000)


def moves(pos, n):
    row, column = pos
    for r, c in [(row, column - 1), (row + 1, column), (row + 1, column - 1)]:
        if r <= n and c >= 1:
            yield (r, c)


def start(m):
    return (1, m)


def read(input):
    n = input.int("n", 1, 2000)
    return case(input.int("m", 1, 2000), n=n)


def answer(game, m):
    return "Wonderful!" if game.wins() else "What a pity!"
