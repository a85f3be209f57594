# Triangle War (POJ 1085). Ten dots form a triangle, numbered row by row from its top, and 18 lines
# between neighbours make nine small triangles. A move draws one of those lines. A player who
# completes triangles owns them and moves again. A starts, and whoever owns more at the end wins. A
# case gives the first moves of a game, and the answer is who wins with best play from there. The
# statement does not bound the number of cases.

from itertools import combinations

CASES = counted(1, 100)
PLAY = "score"

TRIANGLES = [
    (1, 2, 3),
    (2, 4, 5),
    (2, 3, 5),
    (3, 5, 6),
    (4, 7, 8),
    (4, 5, 8),
    (5, 8, 9),
    (5, 6, 9),
    (6, 9, 10),
]
LINES = sorted({line for dots in TRIANGLES for line in combinations(dots, 2)})


def complete(drawn):
    return sum(
        (a, b) in drawn and (a, c) in drawn and (b, c) in drawn for a, b, c in TRIANGLES
    )


def moves(drawn):
    for line in LINES:
        if line not in drawn:
            after = tuple(sorted(drawn + (line,)))
            made = complete(after) - complete(drawn)
            yield gain(made, again(after)) if made else after


def start(played):
    return tuple(sorted(played))


def read(input):
    m = input.int("m", 6, 18)
    played = input.rows("line", m, [(1, 9), (2, 10)], distinct=True)
    assert all(line in LINES for line in played)
    return case(played)


def answer(game, played):
    owned, mover = [0, 0], 0
    for i in range(len(played)):
        made = complete(played[: i + 1]) - complete(played[:i])
        owned[mover] += made
        if not made:
            mover = 1 - mover
    owned[mover] += game.margin()
    return f"Game {game.case}: {'A' if owned[0] > owned[1] else 'B'} wins."
