# Game (Codeforces 995D). A function of n bits is given as a table. Each turn a coin picks the
# player, who sets a bit that is not yet set. Allen wants the function high, and Bessie low. The
# answer is its expected value at first, and after each of r changes to the table.

PLAY = "score"


def moves(pos, player):
    table, tossed = pos
    if len(table) == 1:
        return
    if not tossed:
        yield chance([(1, again((table, 1))), (1, (table, 1))])
        return
    for bit in range(len(table).bit_length() - 1):
        for value in (0, 1):
            yield (tuple(c for i, c in enumerate(table) if i >> bit & 1 == value), 0)


def ending(pos, player):
    return -pos[0][0] if player else pos[0][0]


ENDING = ending


def start(c):
    return (tuple(c), 0)


def read(input):
    n, r = input.int("n", 1, 18), input.int("r", 0, 2**18)
    input.newline()
    c = input.ints("c", 2**n, 0, 10**9)
    return case(c, changes=input.rows("changes", r, [(0, 2**n - 1), (0, 10**9)]))


def answer(game, c, changes):
    table, values = list(c), [game.expected()]
    for z, g in changes:
        table[z] = g
        values.append(game.expected(table))
    return "\n".join(f"{value:.6f}" for value in values)
