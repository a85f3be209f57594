# Take away a proper divisor of the number. The xor of the Grundy values from 1 to n.
def moves(n):
    result = []
    d = 1
    while d * d <= n:
        if n % d == 0:
            if d < n:
                result.append(n - d)
            if 1 < d and d * d < n:
                result.append(n - n // d)
        d += 1
    return result


def read(input):
    return case(input.int("n", 1, 10**6))


def answer(game, n):
    total = 0
    for x in range(1, n + 1):
        total ^= game.grundy(x)
    return total
