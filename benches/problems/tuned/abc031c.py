# Sequence Game (AtCoder ABC031 C). Takahashi circles an item of a sequence, and then Aoki another.
# The two and all between them are kept. Of those, Takahashi scores the first, third and so on, and
# Aoki the rest. Aoki circles the item that scores most for him, the leftmost if several do. The
# answer is the most that Takahashi can score.


def read(input):
    n = input.int("n", 2, 50)
    input.newline()
    return case(input.ints("a", n, -50, 50))


def answer(game, a):
    scores = []
    for i in range(len(a)):
        kept = [a[min(i, j) : max(i, j) + 1] for j in range(len(a)) if j != i]
        reply = max(kept, key=lambda part: sum(part[1::2]))
        scores.append(sum(reply[::2]))
    return max(scores)
