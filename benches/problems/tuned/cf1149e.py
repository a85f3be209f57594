# Election Promises (Codeforces 1149E). A move lowers the tax of a city in an acyclic graph, and
# sets the taxes of the cities that its roads lead to, to any whole numbers from 0 up. Whoever
# cannot move loses. The answer has the taxes after any winning move. A search needs a bound on
# the new taxes, so `start` sets one.

from itertools import product


def moves(pos, roads):
    h, bound = pos
    for city in range(len(h)):
        choices = [
            range(bound) if (city + 1, v + 1) in roads else [h[v]]
            for v in range(len(h))
        ]
        choices[city] = range(h[city])
        for after in product(*choices):
            yield (after, bound)


def start(h):
    return (tuple(h), 2 * max(h) + 1)


def read(input):
    n = input.int("n", 1, 200000)
    m = input.int("m", 0, min(200000, n * (n - 1) // 2))
    input.newline()
    h = input.ints("h", n, 0, 10**9)
    return case(h, roads=input.graph(n, m, directed=True, acyclic=True))


def answer(game, h):
    if not game.wins():
        return "LOSE"
    return "WIN\n" + " ".join(str(tax) for tax in game.winning_moves()[0][1][0])


def checker(game, output, h, roads):
    assert output.word("the verdict") == ("WIN" if game.wins() else "LOSE")
    if game.wins():
        after = output.ints("the taxes", len(h), 0, 2 * 10**18)
        changed = [v for v in range(len(h)) if after[v] != h[v]]
        assert any(
            after[u] < h[u] and all(v == u or (u + 1, v + 1) in roads for v in changed)
            for u in changed
        )
        assert not game.wins(after)


CHECKER = checker
