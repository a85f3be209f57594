"""HDU 1079. The statement and its samples are recalled, not read."""

from datetime import date, timedelta
from random import Random

from judging import Tokens, counted, lines

SAMPLES = [("3\n2001 11 3\n2001 11 2\n2001 10 3\n", "YES\nNO\nNO\n")]
FIRST, LAST = date(1900, 1, 1), date(2001, 11, 4)


def answer(tokens: Tokens) -> str:
    _, month, day = tokens.ints(3)
    wins = (month + day) % 2 == 0 or (month, day) in ((9, 30), (11, 30))
    return "YES" if wins else "NO"


def draw(rng: Random, size: str) -> str:
    reach = 800 if size == "tiny" else (LAST - FIRST).days
    day = LAST - timedelta(rng.randint(1, reach))
    if rng.random() < 0.4:
        day = max(FIRST, day.replace(day=1) - timedelta(rng.randint(1, 3)))
    return lines([day.year, day.month, day.day])


solve, generate = counted(answer, draw, 1000)
