# Chmin XOR Game (AtCoder ARC163 E). A move picks x such that a[i] ^ x < a[i] for some i, and
# replaces every a[i] by min(a[i], a[i] ^ x). Whoever cannot move loses, and Alice starts.

CASES = counted(1, 100)


def moves(a):
    for x in range(1 << max(a).bit_length()):
        if any(v ^ x < v for v in a):
            yield tuple(min(v, v ^ x) for v in a)


def start(a):
    return tuple(a)


def read(input):
    n = input.int("n", 1, 100)
    input.newline()
    return case(input.ints("a", n, 0, 10**9))


def answer(game, a):
    return "Alice" if game.wins() else "Bob"
