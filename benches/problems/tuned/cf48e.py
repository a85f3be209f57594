# Ivan the Fool VS Gorynych the Dragon (Codeforces 48E). A dragon has h heads and t tails. A blow cuts
# off from 1 to n heads or from 1 to m tails, no more than there are, and for each such blow it is
# given how many heads and tails then grow. Ivan wins when none is left, and loses when they number
# over R. He wants to win soonest, or else to fight for ever, or else to lose latest. The answer is
# "Ivan" or "Zmey" and the number of blows, or "Draw".


def moves(pos, limit, after_heads, after_tails):
    h, t = pos
    results = []
    for cut, (heads, tails) in enumerate(after_heads[:h], 1):
        results.append((h - cut + heads, t + tails))
    for cut, (heads, tails) in enumerate(after_tails[:t], 1):
        results.append((h + heads, t - cut + tails))
    for after in results:
        if after == (0, 0):
            yield WIN
        elif sum(after) > limit:
            yield LOSS
        else:
            yield again(after)


def read(input):
    h = input.int("h", 0, 200)
    t = input.int("t", 0, 200)
    limit = input.int("R", 0, 200)
    assert 0 < h + t <= limit
    input.newline()
    n = input.int("n", 1, 200)
    after_heads = input.rows("after heads", n, [(0, 200), (0, 200)])
    m = input.int("m", 1, 200)
    after_tails = input.rows("after tails", m, [(0, 200), (0, 200)])
    return case(h, t, limit=limit, after_heads=after_heads, after_tails=after_tails)


def answer(game, h, t):
    if game.outcome() == "draw":
        return "Draw"
    return f"{'Ivan' if game.wins() else 'Zmey'}\n{game.length()}"
