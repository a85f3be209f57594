# Tokitsukaze and Duel (Codeforces 1190C). A move turns k adjacent cards of a row all face up or all
# face down, even if that changes nothing. Whoever leaves all n cards alike wins, and endless play
# is a draw.


def moves(s, k):
    for i in range(len(s) - k + 1):
        for side in "01":
            after = s[:i] + side * k + s[i + k :]
            yield WIN if after == side * len(s) else after


def read(input):
    n = input.int("n", 1, 100000)
    k = input.int("k", 1, n)
    input.newline()
    return case(input.word("s", n, n, "01"), k=k)


def answer(game, s):
    return {"win": "tokitsukaze", "loss": "quailty", "draw": "once again"}[
        game.outcome()
    ]
