# A Game on Strings (Codeforces 1037G). A move picks one of the strings and a letter that it has,
# and erases every copy of that letter, so that the string falls into pieces. Whoever cannot move
# loses, and Alice starts. Each of m games begins with the letters l to r of s, and the answer is
# its winner.


def moves(t):
    for letter in set(t):
        yield split(*t.split(letter))


def read(input):
    s = input.word("s", 1, 100000, "abcdefghijklmnopqrstuvwxyz")
    input.newline()
    m = input.int("m", 1, 100000)
    input.newline()
    games = []
    for _ in range(m):
        left = input.int("l", 1, len(s))
        games.append((left, input.int("r", left, len(s))))
        input.newline()
    return case(s=s, games=games)


def answer(game, s, games):
    return "\n".join(
        "Alice" if game.wins(s[left - 1 : right]) else "Bob" for left, right in games
    )
