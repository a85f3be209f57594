# No Game No Life (Codeforces 1411G). A move slides a chip along an edge of an acyclic graph, and
# whoever cannot move loses. The graph starts empty. Each second a number from 1 to n + 1 is drawn:
# a chip is put on that vertex, or on n + 1 the game is played. The answer is the first player's
# chance, modulo 998244353. The chips have no bound, so this file departs from the statement: it
# cancels two chips on a vertex, and solves the equations of the 2^n layouts.

MOD = 998244353


def moves(v, edges):
    return [b for a, b in edges if a == v]


def start(chips):
    return split(*chips)


def read(input):
    n = input.int("n", 1, 100000)
    m = input.int("m", 0, min(100000, n * (n - 1) // 2))
    return case(n=n, edges=input.graph(n, m, directed=True, acyclic=True))


def answer(game, n):
    size = 1 << n
    rows = []
    for mask in range(size):
        row = [0] * (size + 1)
        row[mask] = n + 1
        for v in range(n):
            row[mask ^ (1 << v)] = -1
        row[size] = int(game.wins([v + 1 for v in range(n) if mask >> v & 1]))
        rows.append(row)
    for i in range(size - 1, 0, -1):
        inverse = pow(rows[i][i], MOD - 2, MOD)
        for j in range(i):
            factor = rows[j][i] * inverse % MOD
            rows[j] = [(x - factor * y) % MOD for x, y in zip(rows[j], rows[i])]
    return rows[0][size] * pow(rows[0][0], MOD - 2, MOD) % MOD
