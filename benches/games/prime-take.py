# Take a prime number of stones from a heap; no move loses. Who wins, and in how many moves, if the winner hurries and
# the loser delays.
def moves(n, primes=(2, 3, 5, 7)):
    for p in primes:
        if p > n:
            break
        yield n - p


def read(input):
    n = input.int("n", 0, 200000)
    primes = [p for p in range(2, n + 1) if all(p % d for d in range(2, isqrt(p) + 1))]
    return case(n, primes=primes)


def answer(game, n):
    return [game.outcome(), game.length()]
