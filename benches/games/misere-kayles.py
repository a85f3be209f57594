# Knock down one pin, or two that stand side by side, in any row. Whoever knocks down the last pin loses.
# The position is the sorted lengths of the rows. Who wins with a single row of each length up to n.
PLAY = "misere"


def moves(rows):
    result = set()
    for i, row in enumerate(rows):
        others = rows[:i] + rows[i + 1 :]
        for hit in (1, 2):
            for left in range((row - hit) // 2 + 1):
                parts = tuple(part for part in (left, row - hit - left) if part > 0)
                result.add(tuple(sorted(others + parts)))
    return result


def start(n):
    return (n,)


def read(input):
    return case(input.int("n", 1, 80))


def answer(game, n):
    return "".join("W" if game.wins(row) else "L" for row in range(1, n + 1))
