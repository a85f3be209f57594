# dingyeye loves stone (HDU 5996). Each vertex of a tree with the root 0 has some stones. A move
# takes one or more stones of a vertex to its parent. Whoever cannot move loses. At most seven cases
# have n above 100, which this file states as a total.

CASES = counted(1, 100)


def moves(stones, parents):
    for v in range(1, len(stones)):
        for take in range(1, stones[v] + 1):
            after = list(stones)
            after[v] -= take
            after[parents[v - 1]] += take
            yield tuple(after)


def start(stones):
    return tuple(stones)


def read(input):
    n = input.int("n", 1, 100000, total=709300)
    input.newline()
    parents = [input.int("parent", 0, v - 1) for v in range(1, n)]
    input.newline()
    return case(input.ints("a", n, 0, 2**27 - 1), parents=parents)


def answer(game, stones):
    return "win" if game.wins() else "lose"
