# Game with Reversing (Codeforces 1834C). Alice, who starts, sets one character of s or t to any
# letter, perhaps the same. Bob reverses s or t. The game ends once they are equal. The answer is
# the number of moves, which Alice wants small and Bob large. Here Alice writes only letters that
# the input has.

CASES = counted(1, 10000)


def moves(pos, player, letters):
    s, t = pos
    if s == t:
        return
    if player == 0:
        for i in range(len(s)):
            for letter in letters:
                yield (s[:i] + letter + s[i + 1 :], t)
                yield (s, t[:i] + letter + t[i + 1 :])
    else:
        yield (s[::-1], t)
        yield (s, t[::-1])


def ending(pos, player):
    return WIN if player == 0 else LOSS


ENDING = ending


def read(input):
    n = input.int("n", 1, 100000, total=100000)
    input.newline()
    s = input.word("s", n, n, "abcdefghijklmnopqrstuvwxyz")
    input.newline()
    t = input.word("t", n, n, "abcdefghijklmnopqrstuvwxyz")
    return case(s, t, letters=sorted(set(s + t)))


def answer(game, s, t):
    return game.length()
