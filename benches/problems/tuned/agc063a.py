# Mex Game (AtCoder AGC063 A). s has n + 1 letters A and B, counted from 0. Alice and Bob in turn,
# Alice first, write down any integer from 0 up, until k are written. Alice wins if s has an A at
# the least integer that is not written, and Bob otherwise. The answer is the winner for each k from
# 1 to n. Here n + 1 stands for every integer past the end of s.


def moves(pos, player, s):
    written, left = pos
    if left == 0:
        return [WIN if s[mex(written)] == "AB"[player] else LOSS]
    return [(tuple(sorted(set(written) | {x})), left - 1) for x in range(len(s) + 1)]


def start(k):
    return ((), k)


def read(input):
    n = input.int("n", 1, 200000)
    input.newline()
    return case(n, s=input.word("s", n + 1, n + 1, "AB"))


def answer(game, n):
    return "\n".join("Alice" if game.wins(k) else "Bob" for k in range(1, n + 1))
