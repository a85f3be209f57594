"""Codeforces 48E. The statement and its samples are recalled, not read."""

from collections import Counter
from random import Random

from judging import Tokens, amount, lines, numbers, single

SAMPLES = [
    ("2 2 4\n2\n1 0\n0 1\n3\n0 1\n0 1\n0 0\n", "Ivan\n2\n"),
    ("2 2 4\n1\n0 1\n1\n1 0\n", "Draw\n"),
    ("2 2 5\n1\n1 1\n1\n3 0\n", "Zmey\n2\n"),
]
# A dragon is its heads times this, plus its tails.
HEAD = 256


def answer(tokens: Tokens) -> str:
    h, t, limit = tokens.ints(3)
    # For each blow, the change in the dragon and in the number of its heads and tails.
    on_heads, on_tails = (
        [
            (heads * HEAD + tails - cut * unit, heads + tails - cut)
            for cut, (heads, tails) in enumerate(tokens.rows(tokens.number(), 2), 1)
        ]
        for unit in (HEAD, 1)
    )

    def results(dragon: int) -> list[int]:
        heads, tails = divmod(dragon, HEAD)
        blows, room = on_heads[:heads] + on_tails[:tails], limit - heads - tails
        return [dragon + change for change, growth in blows if growth <= room]

    first = h * HEAD + t
    order, distance, ways_in = [first], {first: 0}, Counter[int]()
    for dragon in order:
        if dragon == 0:
            return f"Ivan\n{distance[0]}"
        reached = results(dragon)
        ways_in.update(reached)
        for after in reached:
            if after not in distance:
                distance[after] = distance[dragon] + 1
                order.append(after)
    # Peeling off the dragons that nothing leads to takes as many rounds as the longest fight.
    layer, blows = [] if ways_in[first] else [first], 0
    while layer:
        reached = [after for dragon in layer for after in results(dragon)]
        ways_in.subtract(reached)
        layer, blows = (
            [after for after in set(reached) if not ways_in[after]],
            blows + 1,
        )
    return "Draw" if any(ways_in.values()) else f"Zmey\n{blows}"


def draw(rng: Random, size: str) -> str:
    limit = amount(rng, size, 1, (8, 40, 200))
    total = rng.randint(1, limit)
    h, kind = rng.randint(0, total), rng.choice(["win", "any", "growing"])
    top, text = rng.choice([1, 2, limit // 4 + 1, limit]), lines([h, total - h, limit])
    for _ in range(2):
        n = amount(rng, size, 1, (3, 20, 200))
        grown = [numbers(rng, 2, 0, top) for _ in range(n)]
        if kind == "win":
            grown[rng.randrange(n)] = [0, 0]
        elif kind == "growing":
            for cut in range(1, n + 1):
                heads = rng.randint(0, cut)
                grown[cut - 1] = [heads, min(200, cut - heads + rng.randint(1, 2))]
        text += lines(n, *grown)
    return text


solve, generate = single(answer, draw)
