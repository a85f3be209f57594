# A TRUE Battle (Codeforces 2030C). n booleans stand in a row. A move puts "and" or "or" in an empty
# gap between two neighbours. When every gap is filled the expression is evaluated, "and" before "or".
# Alice starts and wins if it is true, and Bob wins if it is false.

CASES = counted(1, 10000)


def moves(pos, player):
    s, gaps = pos
    for i in range(len(gaps)):
        if gaps[i] == "?":
            for operator in "&|":
                yield (s, gaps[:i] + operator + gaps[i + 1 :])


def ending(pos, player):
    s, gaps = pos
    expression = s[0] + "".join(op + bit for op, bit in zip(gaps, s[1:]))
    true = any("0" not in term for term in expression.split("|"))
    return WIN if true == (player == 0) else LOSS


ENDING = ending


def start(s):
    return (s, "?" * (len(s) - 1))


def read(input):
    n = input.int("n", 2, 200000, total=200000)
    input.newline()
    return case(input.word("s", n, n, "01"))


def answer(game, s):
    return "YES" if game.wins() else "NO"
