# Two players race to n. A turn rolls one die, or two dice that count only if they differ. The first player's chance.
def moves(pos, n=10):
    mine, theirs = pos

    def after(roll):
        return WIN if mine + roll >= n else (theirs, mine + roll)

    return [
        chance([(1, after(roll)) for roll in range(1, 7)]),
        chance(
            [
                (1, after(a + b if a != b else 1))
                for a in range(1, 5)
                for b in range(1, 5)
            ]
        ),
    ]


def read(input):
    return case(0, 0, n=input.int("n", 1, 2000))


def answer(game, mine, theirs):
    return f"{game.expected():.6f}"
