# Sleepy Game (Codeforces 936B). A token starts at s and moves along directed edges, and whoever
# cannot move loses. Petya starts, and makes his sleeping opponent's moves too. The answer is Win
# and the token's path, Draw or Lose. The statement calls a draw after 10^6 moves, and here endless
# play is one.


def moves(pos, after):
    v, turn = pos
    return {u: again((u, 1 - turn)) for u in after[v - 1]}


def ending(pos):
    return WIN if pos[1] == 1 else LOSS


ENDING = ending


def read(input):
    n = input.int("n", 2, 100000)
    m = input.int("m", 0, min(200000, n * (n - 1)))
    input.newline()
    after, left = [], m
    for v in range(1, n + 1):
        c = input.int("c", max(0, left - (n - v) * (n - 1)), min(n - 1, left))
        after.append(input.ints("a", c, 1, n, distinct=True))
        assert v not in after[-1]
        left -= c
        input.newline()
    return case(input.int("s", 1, n), 0, after=after)


def answer(game, s, turn, after):
    if not game.wins():
        return "Draw" if game.outcome() == "draw" else "Lose"
    path = [s]
    while after[path[-1] - 1]:
        path.append(game.best_move(path[-1], (len(path) - 1) % 2)[0])
    return "Win\n" + " ".join(str(v) for v in path)


def checker(game, output, s, turn, after):
    verdict = {"win": "Win", "draw": "Draw", "loss": "Lose"}[game.outcome()]
    assert output.word("the verdict") == verdict
    if verdict == "Win":
        v, length = output.int("the start", s, s), 1
        while after[v - 1]:
            u = output.int("a vertex", 1, len(after))
            assert u in after[v - 1]
            v, length = u, length + 1
        assert length % 2 == 0 and length <= 10**6


CHECKER = checker
