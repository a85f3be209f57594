# Good Luck in CET-4 Everybody! (HDU 1847). A move takes a power of two from a pile of n cards, and
# whoever takes the last card wins. Kiki starts. The statement does not bound the number of cases.

CASES = until_end(1000)


def moves(n):
    take = 1
    while take <= n:
        yield n - take
        take *= 2


def read(input):
    return case(input.int("n", 1, 1000))


def answer(game, n):
    return "Kiki" if game.wins() else "Cici"
