"""SPOJ QCJ3. The statement is recalled, not read, and the samples are made up."""

from random import Random

from judging import Tokens, amount, ceiling, counted, lines, numbers, xor

SAMPLES = [("2\n2\n0 1\n1\n2\n", "Tom Wins\nHanks Wins\n")]


def odd_squares(coins: list[int]) -> int:
    return xor(square for square, number in enumerate(coins, 1) if number % 2)


def answer(tokens: Tokens) -> str:
    return "Tom Wins" if odd_squares(tokens.sized()) else "Hanks Wins"


def draw(rng: Random, size: str) -> str:
    s = amount(rng, size, 1, (4, 40, 1000))
    coins = numbers(rng, s, 0, ceiling(rng, size, 2, 999))
    if rng.random() < 0.4:
        while value := odd_squares(coins):
            coins[(value & -value) - 1] ^= 1
    return lines(s, coins)


solve, generate = counted(answer, draw, 100)
