# Game of Mathletes (Codeforces 2060C). An even number n of integers are on a board. In each round
# Alice erases one and then Bob another, and the score grows by 1 if the two add up to k. Alice wants
# the score low and Bob high. The answer is the score when the board is empty.

PLAY = "score"
CASES = counted(1, 10000)


def moves(pos, player, k):
    board, chosen = pos
    for i, x in enumerate(board):
        rest = board[:i] + board[i + 1 :]
        if player == 0:
            yield (rest, x)
        else:
            yield gain(1 if chosen + x == k else 0, (rest, 0))


def start(x):
    return (tuple(sorted(x)), 0)


def read(input):
    n = input.int("n", 2, 200000, step=2, total=200000)
    k = input.int("k", 1, 2 * n)
    input.newline()
    return case(input.ints("x", n, 1, n), k=k)


def answer(game, x):
    return -game.margin()
