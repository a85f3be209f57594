# Zero XOR (AtCoder ARC131 C). n cookies bear different numbers, whose xor is not 0. A move eats one,
# and wins if the xor of those that remain is 0, as it is when none does. The answer is whether the
# first player wins.


def xor(cookies):
    total = 0
    for number in cookies:
        total ^= number
    return total


def moves(cookies):
    for i in range(len(cookies)):
        rest = cookies[:i] + cookies[i + 1 :]
        yield WIN if xor(rest) == 0 else rest


def start(a):
    return tuple(a)


def read(input):
    n = input.int("n", 1, 400000)
    input.newline()
    a = input.ints("a", n, 1, 10**9, distinct=True)
    assert xor(a) != 0
    return case(a)


def answer(game, a):
    return "Win" if game.wins() else "Lose"
