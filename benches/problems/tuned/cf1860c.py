# Game on Permutation (Codeforces 1860C). Alice puts a chip on a number of a permutation. Then,
# from Bob on, a move takes it to a smaller number on its left. Whoever cannot move wins. The
# answer is the number of places where Alice wins.

PLAY = "misere"
CASES = counted(1, 10000)


def moves(i, p):
    return [j for j in range(i) if p[j] < p[i]]


def read(input):
    n = input.int("n", 1, 300000, total=300000)
    input.newline()
    return case(p=input.permutation("p", n))


def answer(game, p):
    return sum(1 for i in range(len(p)) if not game.wins(i))
