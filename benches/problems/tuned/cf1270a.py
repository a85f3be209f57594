# Card Game (Codeforces 1270A). Two players share the cards 1 to n. Each puts one down, and the
# higher takes both. Whoever has no card loses. The answer is whether the first player can force a
# win, so here that player shows a card first.

CASES = counted(1, 100)


def moves(pos, player):
    first, second, shown = pos
    if player == 0:
        return [(first, second, card) for card in first]
    results = []
    for card in second:
        if card > shown:
            hands = (set(first) - {shown}, set(second) | {shown})
        else:
            hands = (set(first) | {card}, set(second) - {card})
        results.append((tuple(sorted(hands[0])), tuple(sorted(hands[1])), 0))
    return results


def start(a, b):
    return (tuple(sorted(a)), tuple(sorted(b)), 0)


def read(input):
    n = input.int("n", 2, 100)
    k1 = input.int("k1", 1, n - 1)
    k2 = input.int("k2", n - k1, n - k1)
    input.newline()
    a = input.ints("a", k1, 1, n, distinct=True)
    input.newline()
    b = input.ints("b", k2, 1, n, distinct=True)
    assert set(a).isdisjoint(b)
    return case(a, b)


def answer(game, a, b):
    return "YES" if game.wins() else "NO"
