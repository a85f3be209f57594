# Game on Ranges (Codeforces 1623B). A set starts with the range [1, n]. In a turn Alice takes out a
# range [l, r], Bob picks d in it, and [l, d - 1] and [d + 1, r] go back unless empty. The input has
# Alice's n ranges in any order. The answer is l, r and d for each, in any order.

CASES = counted(1, 1000)


def picks(low, high, ranges):
    for d in range(low, high + 1):
        if (d == low or (low, d - 1) in ranges) and (
            d == high or (d + 1, high) in ranges
        ):
            return [d]
    return []


def replay(n, ranges):
    given, waiting, turns = set(ranges), [(1, n)], []
    while waiting:
        low, high = waiting.pop()
        if low <= high:
            assert (low, high) in given
            found = picks(low, high, given)
            assert found
            turns.append((low, high, found[0]))
            waiting += [(low, found[0] - 1), (found[0] + 1, high)]
    return turns


def read(input):
    n = input.int("n", 1, 1000, total=1000)
    ranges = input.rows("ranges", n, [(1, n), (1, n)], distinct=True)
    replay(n, ranges)  # The ranges come from a real game.
    return case(n, ranges)


def answer(game, n, ranges):
    return "\n".join(f"{low} {high} {d}" for low, high, d in replay(n, ranges))


def checker(game, output, n, ranges):
    turns = [tuple(output.ints("a turn", 3, 1, n)) for _ in range(n)]
    assert sorted(turns) == sorted(replay(n, ranges))


CHECKER = checker
