# A Childhood Game (LightOJ 1020). A move takes one or two marbles. If Alice starts, whoever takes
# the last marble loses. If Bob starts, whoever takes it wins. The answer is the winner.

CASES = counted(1, 10000)


def moves(n, starter):
    if n == 0:
        return [WIN if starter == "Alice" else LOSS]
    return [n - take for take in (1, 2) if take <= n]


def read(input):
    n = input.int("n", 1, 2**31 - 1)
    return case(n, starter=input.choice("starter", ["Alice", "Bob"]))


def answer(game, n, starter):
    other = "Bob" if starter == "Alice" else "Alice"
    return f"Case {game.case}: {starter if game.wins() else other}"
