# PolandBall and Game (Codeforces 755B). PolandBall knows n different words and EnemyBall m, and some
# may be known to both. A move says a word that the mover knows and that nobody has said. Whoever
# cannot move loses. The answer is whether PolandBall, who starts, wins.

LETTERS = "abcdefghijklmnopqrstuvwxyz"


def moves(pos):
    mine, theirs = pos
    for word in mine:
        yield (
            tuple(w for w in theirs if w != word),
            tuple(w for w in mine if w != word),
        )


def start(first, second):
    return (tuple(first), tuple(second))


def read(input):
    n = input.int("n", 1, 1000)
    m = input.int("m", 1, 1000)
    words = []
    for _ in range(n + m):
        input.newline()
        words.append(input.word("word", 1, 500, LETTERS))
    first, second = words[:n], words[n:]
    assert len(set(first)) == n and len(set(second)) == m
    return case(first, second)


def answer(game, first, second):
    return "YES" if game.wins() else "NO"
