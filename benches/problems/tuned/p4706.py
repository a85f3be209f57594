# Taking Stones (Luogu P4706). Point i, from 1 to n, has a[i] stones, and some point past the first
# has one. A move shifts one or more stones from a point x to x / p, for a prime p that divides x.
# Whoever cannot move loses. The first player's first move is drawn evenly from all that there are,
# and then both play their best. The answer is his chance to win, modulo 998244353.

MOD = 998244353


def is_prime(p):
    return p > 1 and all(p % d for d in range(2, isqrt(p) + 1))


def moves(a):
    for x in range(2, len(a) + 1):
        for p in range(2, x + 1):
            if x % p == 0 and is_prime(p):
                for stones in range(1, a[x - 1] + 1):
                    after = list(a)
                    after[x - 1] -= stones
                    after[x // p - 1] += stones
                    yield tuple(after)


def start(a):
    return tuple(a)


def read(input):
    n = input.int("n", 2, 10**6)
    input.newline()
    a = input.ints("a", n, 0, 10**9)
    assert any(a[1:])
    return case(a)


def answer(game, a):
    results = list(moves(a))
    wins = sum(1 for after in results if not game.wins(after))
    return wins * pow(len(results), MOD - 2, MOD) % MOD
