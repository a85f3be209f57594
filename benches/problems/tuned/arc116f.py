# Deque Game (AtCoder ARC116 F). A move deletes the first or the last item from one of k sequences
# that has two or more. The game ends when each has one item. Takahashi starts and wants the sum of
# those great, and Aoki wants it small. The answer is that sum.

PLAY = "score"


def moves(sequences, player):
    for i, a in enumerate(sequences):
        if len(a) > 1:
            for rest in (a[1:], a[:-1]):
                yield sequences[:i] + (rest,) + sequences[i + 1 :]


def ending(sequences, player):
    total = sum(a[0] for a in sequences)
    return total if player == 0 else -total


ENDING = ending


def start(sequences):
    return tuple(tuple(a) for a in sequences)


def read(input):
    sequences = []
    for _ in range(input.int("k", 1, 200000)):
        input.newline()
        n = input.int("n", 1, 200000, total=200000)
        sequences.append(input.ints("a", n, 1, 10**9))
    return case(sequences)


def answer(game, sequences):
    return game.margin()
