# Game with Integers (Codeforces 1899A). A move adds 1 to n or takes 1 from it. Vanya, who starts,
# wins if n is a multiple of 3 after a move of his. If he has not won after 10 moves, Vova wins. The
# answer is First or Second.

CASES = counted(1, 100)


def moves(pos, player):
    n, made = pos
    if made < 10:
        for after in (n - 1, n + 1):
            if player == 0 and after % 3 == 0:
                yield WIN
            else:
                yield (after, made + 1)


def ending(pos, player):
    return LOSS if player == 0 else WIN


ENDING = ending


def start(n):
    return (n, 0)


def read(input):
    return case(input.int("n", 1, 1000))


def answer(game, n):
    return "First" if game.wins() else "Second"
