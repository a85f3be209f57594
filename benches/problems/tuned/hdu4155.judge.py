"""HDU 4155. The statement and its sample are recalled, not read."""

from functools import cache
from random import Random

from judging import Tokens, lines, until

SAMPLES = [
    (
        "356656\n35665\n3566\n111126666\n552525\n",
        "356656 B\n35665 B\n3566 A\n111126666 A\n552525 A\n",
    )
]


@cache
def wins(used: tuple[int, ...]) -> bool:
    room = 31 - sum(card * count for card, count in enumerate(used, 1))
    return any(
        count < 4 and not wins((*used[:i], count + 1, *used[i + 1 :]))
        for i, count in enumerate(used[:room])
    )


def answer(tokens: Tokens) -> str:
    played = tokens.word()
    mover_wins = wins(tuple(map(played.count, "123456")))
    return f"{played} {'BA'[(len(played) + mover_wins) % 2]}"


def draw(rng: Random, size: str) -> str:
    cards = rng.sample([*range(1, 7)] * 4, 24)
    total = rng.randint(18 if size == "tiny" else cards[0], 31)
    while sum(cards) > total:
        cards.pop()
    return lines("".join(map(str, cards)))


solve, generate = until("", answer, draw, 1000)
