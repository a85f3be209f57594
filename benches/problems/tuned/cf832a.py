# Sasha and Sticks (Codeforces 832A). A move crosses out exactly k of n sticks, and the game ends when
# fewer than k are left. Sasha starts, and wins if he makes more moves than Lena.


def moves(n, k):
    return [n - k] if n >= k else []


def read(input):
    n = input.int("n", 1, 10**18)
    return case(n, k=input.int("k", 1, n))


def answer(game, n):
    return "YES" if game.wins() else "NO"
