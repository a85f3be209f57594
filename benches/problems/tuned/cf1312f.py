# Attack on Red Kingdom (Codeforces 1312F). A move attacks a castle that still has soldiers, and
# removes up to x of them by a mixed attack, y by infantry or z by cavalry. A castle cannot meet
# infantry twice running, nor cavalry. Whoever makes the last attack wins. The answer is the number
# of winning first attacks.

CASES = counted(1, 1000)


def moves(castle, x, y, z):
    soldiers, last = castle
    attacks = {}
    if soldiers > 0:
        for kind, losses in enumerate([x, y, z]):
            if kind == 0 or kind != last:
                attacks[kind] = (max(0, soldiers - losses), kind)
    return attacks


def start(a):
    return split(*[(soldiers, 0) for soldiers in a])


def read(input):
    n = input.int("n", 1, 300000, total=300000)
    x = input.int("x", 1, 5)
    y = input.int("y", 1, 5)
    z = input.int("z", 1, 5)
    input.newline()
    return case(input.ints("a", n, 1, 10**18), x=x, y=y, z=z)


def answer(game, a):
    return len(game.winning_moves())
