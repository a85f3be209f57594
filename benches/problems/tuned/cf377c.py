# Captains Mode (Codeforces 377C). Two teams pick and ban heroes in a given order. A ban may be
# missed. So may a pick, which then gives a random hero, and these rules leave that out. The answer
# is the strength of the first team less that of the second.

PLAY = "score"


def moves(pos, player, actions):
    heroes, step = pos
    if step == len(actions):
        return
    kind, team = actions[step]
    if team != player + 1:
        yield pos
        return
    if kind == "b":
        yield (heroes, step + 1)
    for i, strength in enumerate(heroes):
        yield gain(
            strength if kind == "p" else 0, (heroes[:i] + heroes[i + 1 :], step + 1)
        )


def start(s):
    return (tuple(s), 0)


def read(input):
    n = input.int("n", 2, 100)
    input.newline()
    s = input.ints("s", n, 1, 10**6)
    input.newline()
    actions = []
    for _ in range(input.int("m", 2, min(n, 20), step=2)):
        input.newline()
        actions.append((input.choice("action", ["p", "b"]), input.int("team", 1, 2)))
    assert all(actions.count((kind, 1)) == actions.count((kind, 2)) for kind in "pb")
    return case(s, actions=actions)


def answer(game, s):
    return game.margin()
