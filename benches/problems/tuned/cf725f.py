# Family Photos (Codeforces 725F). Each of n stacks has two photos. The upper is worth a1 to Alice
# and b1 to Bonnie, and the lower a2 and b2. In turn, Alice first, each takes the top photo of a
# stack or passes. Play ends when no photo is left, or after two passes running. The answer is
# Alice's worth less Bonnie's, which Alice wants great and Bonnie small.

PLAY = "score"


def moves(pos, player, stacks):
    taken, passes = pos
    if passes == 2 or all(count == 2 for count in taken):
        return
    yield (taken, passes + 1)
    for i, count in enumerate(taken):
        if count < 2:
            after = taken[:i] + (count + 1,) + taken[i + 1 :]
            yield gain(stacks[i][2 * count + player], (after, 0))


def start(n):
    return ((0,) * n, 0)


def read(input):
    n = input.int("n", 1, 100000)
    return case(n, stacks=input.rows("stacks", n, [(0, 10**9)] * 4))


def answer(game, n):
    return game.margin()
