# Hakase and Nano (HDU 6266). A take removes one or more pebbles from one pile. Hakase must take
# twice in each turn, and Nano once. Whoever takes the last pebble wins. Hakase starts if d is 1,
# and Nano if it is 2. The answer is whether Hakase wins. The statement does not bound the sum of n,
# so this file does.

CASES = counted(1, 20)


def moves(pos):
    # Phases 0 and 1 are Hakase's takes, and phase 2 is Nano's.
    piles, phase = pos
    for i in range(len(piles)):
        for left in range(piles[i]):
            after = piles[:i] + (left,) + piles[i + 1 :]
            if sum(after) == 0:
                yield WIN
            elif phase == 0:
                yield again((after, 1))
            else:
                yield (after, (phase + 1) % 3)


def start(piles, d):
    return (tuple(piles), 0 if d == 1 else 2)


def read(input):
    n, d = input.int("n", 1, 10**6, total=10**6), input.int("d", 1, 2)
    input.newline()
    return case(input.ints("a", n, 1, 10**9), d)


def answer(game, piles, d):
    return "Yes" if game.wins() == (d == 1) else "No"
