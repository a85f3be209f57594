# Future Failure (Codeforces 838C). A move reorders the letters of a word, or deletes one of them,
# and must give a word that has not appeared before. Whoever cannot move loses. The answer is the
# number of words of n letters from an alphabet of k that the first player wins, modulo the prime p.

from itertools import permutations, product


def moves(pos):
    word, seen = pos
    for other in sorted(set(permutations(word))):
        if other not in seen:
            yield (other, tuple(sorted(seen + (other,))))
    for i in range(len(word)):
        # No longer word can come again.
        yield start(word[:i] + word[i + 1 :])


def start(word):
    return (word, (word,))


def read(input):
    n = input.int("n", 1, 250000)
    k = input.int("k", 1, 26)
    p = input.int("p", 10**8, 10**9 + 100)
    assert all(p % d for d in range(2, isqrt(p) + 1))
    return case(n=n, k=k, p=p)


def answer(game, n, k, p):
    return sum(game.wins(word) for word in product(range(k), repeat=n)) % p
