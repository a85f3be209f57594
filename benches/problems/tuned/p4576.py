# Board Game (Luogu P4576, CQOI 2013). On a board of n by n, White, who starts, moves a piece one
# cell up, down, left or right. Black moves a piece one or two cells in one of those directions.
# Whoever moves onto the other's piece wins. The answer is the winner and the number of moves, when
# the winner hurries and the loser delays, or DRAW for endless play.


def moves(pos, player, n):
    (r, c), other = pos
    if (r, c) == other:
        return
    for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        for step in [1] if player == 0 else [1, 2]:
            x, y = r + dr * step, c + dc * step
            if 1 <= x <= n and 1 <= y <= n:
                yield (other, (x, y))


def start(r1, c1, r2, c2):
    return ((r1, c1), (r2, c2))


def read(input):
    n = input.int("n", 2, 20)
    r1 = input.int("r1", 1, n)
    c1 = input.int("c1", 1, n)
    r2 = input.int("r2", 1, n)
    c2 = input.int("c2", 1, n)
    assert (r1, c1) != (r2, c2)
    return case(r1, c1, r2, c2, n=n)


def answer(game, r1, c1, r2, c2):
    if game.outcome() == "draw":
        return "DRAW"
    return f"{'WHITE' if game.wins() else 'BLACK'} {game.length()}"
