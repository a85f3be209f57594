"""Codeforces 919F. The statement and its samples are recalled, not read."""

from functools import cache
from itertools import combinations_with_replacement
from random import Random

from judging import Tokens, counted, lines, numbers

SAMPLES = [
    (
        "4\n1\n0 0 0 0 0 0 0 0\n1 2 3 4 1 2 3 4\n1\n0 0 0 1 0 0 0 0\n0 0 0 0 4 0 0 0\n0\n1 0 0 0 0 0 0 0\n0 0 0 4 0 0 2 0\n1\n1 1 1 1 1 1 1 1\n1 1 1 1 1 1 1 1\n",
        "Alice\nBob\nAlice\nDeal\n",
    )
]

HANDS = list(combinations_with_replacement(range(5), 8))
PLACE = {hand: i for i, hand in enumerate(HANDS)}


@cache
def outcomes() -> dict[tuple[int, int], bool]:
    """Whether the mover wins, for each pair of hands that is no draw."""
    kinds = [set(hand) - {0} for hand in HANDS]
    before: list[list[list[int]]] = [[[] for _ in range(5)] for _ in HANDS]
    for i, hand in enumerate(HANDS):
        for a in kinds[i]:
            for b in range(1, 5):
                after = list(hand)
                after[hand.index(a)] = (a + b) % 5
                before[PLACE[tuple(sorted(after))]][b].append(i)
    left = [[len(mine) * len(theirs) for theirs in kinds] for mine in kinds]
    queue = [(i, 0) for i in range(1, len(HANDS))]
    wins = {(0, i): True for i in range(1, len(HANDS))} | dict.fromkeys(queue, False)
    for mine, theirs in queue:
        won = wins[mine, theirs]
        for b in kinds[mine]:
            for i in before[theirs][b]:
                left[i][mine] -= 1
                if (i, mine) not in wins and not (won and left[i][mine]):
                    wins[i, mine] = not won
                    queue.append((i, mine))
    return wins


def answer(tokens: Tokens) -> str:
    f = tokens.number()
    hands = [PLACE[tuple(sorted(hand))] for hand in tokens.rows(2, 8)]
    won = outcomes().get((hands[f], hands[1 - f]))
    if won is None:
        return "Deal"
    return "Alice" if won == (f == 0) else "Bob"


def draw(rng: Random, size: str) -> str:
    most = 3 if size == "tiny" else 8
    counts = [rng.randint(1, most), rng.randint(int(rng.random() < 0.9), most)]
    hands = [numbers(rng, k, 1, 4) + [0] * (8 - k) for k in rng.sample(counts, 2)]
    return lines(rng.randint(0, 1), *(rng.sample(hand, 8) for hand in hands))


solve, generate = counted(answer, draw, 100000)
