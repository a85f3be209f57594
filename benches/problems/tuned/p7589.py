# Black and White (Luogu P7589). Each of n horizontal lines, at different heights y, has Alice's black
# piece at b and Bob's white one at w. A move shifts one of the mover's pieces along its line: any
# whole distance towards the other piece, without reaching it, or from 1 to d away from it. Each
# player may move away k times in all. Whoever cannot move loses. The answer is whether Alice, who
# starts, wins. The limits are recalled less surely than the rules.

CASES = counted(1, 100)


def moves(pos, d):
    pieces, my_retreats, their_retreats = pos
    turned = tuple((other, own) for own, other in pieces)
    for i, (own, other) in enumerate(pieces):
        ahead = 1 if other > own else -1
        options = [(x, my_retreats) for x in range(own + ahead, other, ahead)]
        if my_retreats > 0:
            options += [
                (own - ahead * step, my_retreats - 1) for step in range(1, d + 1)
            ]
        for x, left in options:
            yield (turned[:i] + ((other, x),) + turned[i + 1 :], their_retreats, left)


def start(pieces, k):
    return (tuple(pieces), k, k)


def read(input):
    n = input.int("n", 1, 100)
    k = input.int("k", 1, 100)
    d = input.int("d", 1, 20)
    rows = input.rows("lines", n, [(-1000, 1000), (-1000, 1000), (-1000, 1000)])
    assert len({y for y, b, w in rows}) == n
    assert all(b != w for y, b, w in rows)
    return case([(b, w) for y, b, w in rows], k, d=d)


def answer(game, pieces, k):
    return "Yes" if game.wins() else "No"
