# Cards have a number on each side. Remove two whose fronts match or whose backs match. A position is the bit mask of
# the cards left. For each deal, who wins.
CASES = counted(1, 20)


def moves(mask, cards=()):
    n = len(cards)
    for i in range(n):
        for j in range(i + 1, n):
            if (
                mask >> i & 1
                and mask >> j & 1
                and (cards[i][0] == cards[j][0] or cards[i][1] == cards[j][1])
            ):
                yield mask ^ (1 << i) ^ (1 << j)


def start(n):
    return (1 << n) - 1


def read(input):
    n = input.int("n", 1, 24)
    return case(n, cards=input.rows("cards", n, [(1, 10**9), (1, 10**9)]))
