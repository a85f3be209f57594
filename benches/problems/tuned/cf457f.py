# An easy problem about trees (Codeforces 457F). Each vertex of a tree with the root 0 has two children,
# or is a leaf with a number. A move removes two leaves that have one parent, and gives the parent the
# number of either. Or it passes, by using up one of k cards that the players share. The game ends when
# only the root is left. The first player wants its number great, and the second small.

PLAY = "score"
CASES = counted(1, 100)


def moves(pos, player, children):
    values, cards = pos
    if values[0] != -1:
        return
    if cards > 0:
        yield (values, cards - 1)
    for v in range(len(values)):
        if children[v]:
            left, right = children[v]
            if values[left] != -1 and values[right] != -1:
                for kept in (left, right):
                    after = list(values)
                    after[v] = values[kept]
                    after[left] = after[right] = -1
                    yield (tuple(after), cards)


def ending(pos, player):
    return pos[0][0] if player == 0 else -pos[0][0]


ENDING = ending


def start(values, k):
    return (tuple(values), k)


def read(input):
    input.blank_line()
    n = input.int("n", 1, 250)
    k = input.int("k", 0, n)
    values, children = [], []
    for _ in range(n):
        input.newline()
        values.append(input.int("a", -1, 1000))
        children.append(input.ints("child", 2, 0, n - 1) if values[-1] == -1 else [])
    reached = [0]
    for v in reached:
        for u in children[v]:
            assert u not in reached
            reached.append(u)
    assert len(reached) == n
    return case(values, k, children=children)


def answer(game, values, k):
    return game.margin()
