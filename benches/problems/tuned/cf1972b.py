# Coin Games (Codeforces 1972B). n coins lie in a circle, each facing up (U) or down (D). A move
# removes a coin that faces up, and flips its two neighbours. Of two coins, the one that stays is
# flipped twice. Whoever cannot move loses. The answer is whether Alice, who starts, wins.

CASES = counted(1, 100)


def moves(s):
    for i in range(len(s)):
        if s[i] == "U":
            coins = list(s)
            for j in (i - 1, (i + 1) % len(s)):
                coins[j] = "D" if coins[j] == "U" else "U"
            yield "".join(coins[:i] + coins[i + 1 :])


def read(input):
    n = input.int("n", 1, 100)
    input.newline()
    return case(input.word("s", n, n, "UD"))


def answer(game, s):
    return "YES" if game.wins() else "NO"
