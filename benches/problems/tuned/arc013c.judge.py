"""AtCoder ARC013 C. The statement is recalled, not read. Its samples are not: these are made here."""

from random import Random

from judging import Tokens, amount, ceiling, lines, numbers, single, xor

SAMPLES = [
    ("1\n1 1 1\n1\n0 0 0\n", "LOSE\n"),
    ("1\n3 1 1\n1\n0 0 0\n", "WIN\n"),
    ("2\n2 1 1\n1\n1 0 0\n2 3 1\n2\n0 0 0\n1 1 0\n", "LOSE\n"),
]


def value(sides: list[int], hot: list[list[int]]) -> int:
    axes = zip(sides, zip(*hot, strict=True), strict=True)
    return xor(min(places) ^ (side - 1 - max(places)) for side, places in axes)


def answer(tokens: Tokens) -> str:
    values = [
        value(tokens.ints(3), tokens.rows(tokens.number(), 3))
        for _ in range(tokens.number())
    ]
    return "WIN" if xor(values) else "LOSE"


def draw(rng: Random, size: str) -> str:
    top, blocks = ceiling(rng, size, 4, 10**9), []
    for _ in range(amount(rng, size, 1, (3, 20, 1000))):
        sides, m = numbers(rng, 3, 1, top), amount(rng, size, 1, (3, 10, 100))
        hot = {tuple(rng.randrange(side) for side in sides) for _ in range(m)}
        blocks.append((sides, [list(cube) for cube in sorted(hot)]))
    rest = xor(value(*block) for block in blocks[1:])
    if size != "tiny" and rest < 10**9 and rng.random() < 0.5:
        blocks[0] = ([rest + 1, 1, 1], [[0, 0, 0]])
    rng.shuffle(blocks)
    return lines(len(blocks)) + "".join(
        lines(sides, len(hot), *hot) for sides, hot in blocks
    )


solve, generate = single(answer, draw)
