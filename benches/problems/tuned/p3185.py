# Splitting Game (Luogu P3185). Bottles 0 to n - 1 hold beans. A move chooses i < j <= k, takes a bean
# from bottle i, and puts one in j and one in k. Whoever cannot move loses. The answer is the least
# winning first move i j k in dictionary order, or -1 -1 -1, and then the number of winning
# first moves.

CASES = counted(1, 10)


def moves(beans):
    results = {}
    for i in range(len(beans)):
        if beans[i] > 0:
            for j in range(i + 1, len(beans)):
                for k in range(j, len(beans)):
                    after = list(beans)
                    after[i] -= 1
                    after[j] += 1
                    after[k] += 1
                    results[(i, j, k)] = tuple(after)
    return results


def start(p):
    return tuple(p)


def read(input):
    n = input.int("n", 2, 21)
    input.newline()
    return case(input.ints("p", n, 0, 10000))


def answer(game, p):
    winning = [name for name, _ in game.winning_moves()]
    i, j, k = min(winning) if winning else (-1, -1, -1)
    return f"{i} {j} {k}\n{len(winning)}"
