# Say an unused word that begins with the last letter of the one before. The Grundy value.
def moves(pos, words=()):
    used, last = pos
    for i, word in enumerate(words):
        if not used >> i & 1 and (used == 0 or words[last][-1] == word[0]):
            yield (used | 1 << i, i)


def start():
    return (0, 0)


def read(input):
    words = []
    for _ in range(input.int("n", 1, 24)):
        input.newline()
        words.append(input.word("word", 1, 10, "abc"))
    return case(words=words)


def answer(game):
    return game.grundy()
