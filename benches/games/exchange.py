# Each player has a hand of cards, and more lie on the table. Play a card to the table, and then, if you wish, take
# a smaller one from it. Whoever has no card to play loses. For each deal, who wins.
CASES = counted(1, 20)


def moves(pos):
    mine, theirs, table = pos
    result = []
    for i, card in enumerate(mine):
        hand = mine[:i] + mine[i + 1 :]
        for j, taken in enumerate(table):
            if taken < card:
                rest = table[:j] + table[j + 1 :]
                result.append(
                    (
                        theirs,
                        tuple(sorted(hand + (taken,))),
                        tuple(sorted(rest + (card,))),
                    )
                )
        result.append((theirs, hand, tuple(sorted(table + (card,)))))
    return result


def start(first, second, table):
    return (tuple(sorted(first)), tuple(sorted(second)), tuple(sorted(table)))


def read(input):
    n = input.int("n", 1, 13)
    m = input.int("m", 1, 14 - n)
    k = input.int("k", 1, 15 - n - m)
    input.newline()
    first = input.ints("a", n, 1, 10**9)
    input.newline()
    second = input.ints("b", m, 1, 10**9)
    input.newline()
    return case(first, second, input.ints("c", k, 1, 10**9))
