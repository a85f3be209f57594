# Chopsticks with n fingers a hand: add one of your live hands to a live enemy hand, modulo n, and a hand at 0 is dead.
# Or halve an even hand to revive your dead one. No move loses, and endless play is a draw. Count the wins, losses and
# draws among the starts with four live hands.
from itertools import product


def moves(pos, n=5):
    a, b, c, d = pos  # the mover's hands come first
    for hand in (a, b):
        if hand and c:
            yield ((c + hand) % n, d, a, b)
        if hand and d:
            yield (c, (d + hand) % n, a, b)
    if (a == 0) != (b == 0) and (a + b) % 2 == 0:
        yield (c, d, (a + b) // 2, (a + b) // 2)


def read(input):
    return case(n=input.int("n", 2, 60))


def answer(game, n):
    counts = {"win": 0, "loss": 0, "draw": 0}
    for a, b, c, d in product(range(1, n), repeat=4):
        counts[game.outcome(a, b, c, d)] += 1
    return list(counts.values())
