# Weird Game (Codeforces 293A). Each player has a binary word of length 2n. A move chooses a place
# that is not yet chosen, and writes down the mover's own digit there. At the end each arranges
# those digits into a number, and the greater wins.


def moves(owners, player, words):
    if "." in owners:
        return [
            owners[:i] + str(player) + owners[i + 1 :]
            for i in range(len(owners))
            if owners[i] == "."
        ]
    mine, theirs = [
        sorted(
            [c for c, owner in zip(words[p], owners) if owner == str(p)], reverse=True
        )
        for p in (player, 1 - player)
    ]
    return [WIN if mine > theirs else LOSS if mine < theirs else DRAW]


def start(n):
    return "." * (2 * n)


def read(input):
    n = input.int("n", 1, 10**6)
    return case(n, words=input.grid("words", 2, 2 * n, "01"))


def answer(game, n):
    return {"win": "First", "loss": "Second", "draw": "Draw"}[game.outcome()]
