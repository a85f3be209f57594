# BareLee (Codeforces 1369F). A game has t rounds, each with numbers s and e. A round begins with s on
# the board, and a move adds 1 to that number or doubles it. Whoever writes more than e loses the round,
# and starts the next. Lee starts the first round, and the winner of the last wins the game. The answer
# is whether Lee can be sure to win, and whether he can be sure to lose, each as 1 or 0.


def moves(pos, rounds):
    i, a, aim = pos
    for b in (a + 1, 2 * a):
        if b <= rounds[i][1]:
            yield (i, b, aim)
        elif i + 1 < len(rounds):
            yield again((i + 1, rounds[i + 1][0], aim))
        else:
            yield WIN if aim == "lose" else LOSS


def start(aim, rounds):
    return (0, rounds[0][0], aim)


def read(input):
    rounds = []
    for _ in range(input.int("t", 1, 100000)):
        input.newline()
        s = input.int("s", 1, 10**18)
        rounds.append((s, input.int("e", s, 10**18)))
    return case(rounds=rounds)


def answer(game):
    return [1 if game.wins(aim) else 0 for aim in ("win", "lose")]
