# Taking primes (Luogu P1857). A move takes a prime number of stones from a heap, and whoever cannot
# move loses. The winner hurries and the loser delays. The answer is the number of moves if the
# first player wins, and otherwise -1.

CASES = counted(1, 10)
PRIMES = [p for p in range(2, 20001) if all(p % d for d in range(2, isqrt(p) + 1))]


def moves(n):
    return [n - p for p in PRIMES if p <= n]


def read(input):
    return case(input.int("n", 1, 20000))


def answer(game, n):
    return game.length() if game.wins() else -1
