# Roy and October Take Stones (Luogu P4018). A move takes p^k of n stones, for a prime p and any k
# from 0 up. Whoever takes the last stone wins, and October starts.

CASES = counted(1, 100000)


def is_prime(p):
    return p > 1 and all(p % d for d in range(2, isqrt(p) + 1))


def moves(n):
    if n >= 1:
        yield n - 1
    for p in range(2, n + 1):
        if is_prime(p):
            take = p
            while take <= n:
                yield n - take
                take *= p


def read(input):
    return case(input.int("n", 1, 5 * 10**7))


def answer(game, n):
    return "October wins!" if game.wins() else "Roy wins!"
