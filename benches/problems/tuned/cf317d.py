# Game with Powers (Codeforces 317D). A move chooses a number x from 1 to n. After that neither x nor
# any of its powers may be chosen. Whoever cannot move loses. Vasya starts, against Petya.


def moves(free):
    for x in free:
        powers, power = {x}, x
        while x > 1 and power <= free[-1]:
            power *= x
            powers.add(power)
        yield tuple(y for y in free if y not in powers)


def start(n):
    return tuple(range(1, n + 1))


def read(input):
    return case(input.int("n", 1, 10**9))


def answer(game, n):
    return "Vasya" if game.wins() else "Petya"
