# No Gambling (HDU 3863). The first player has a grid of blue points, and the second a grid of red
# ones that interlaces with it. A move joins two neighbouring points of the mover's colour with a
# stick that crosses no other. The first player wins by linking the left side to the right, and the
# second by linking the top to the bottom. The statement gives the board of size n only as a figure;
# here blue has n - 1 rows of n points, and red n rows of n - 1. The bound on the number of cases is
# set here.

CASES = until("-1", 1000)


def linked(sticks, n):
    reached = [(row, 0) for row in range(n - 1)]
    for point in reached:
        for a, b in sticks:
            for here, there in ((a, b), (b, a)):
                if here == point and there not in reached:
                    reached.append(there)
    return any(column == n - 1 for row, column in reached)


def middle(stick):
    """Its place on the whole board, where points of one colour are 2 apart."""
    (r1, c1), (r2, c2) = stick
    return (r1 + r2 + 1, c1 + c2)


def moves(pos):
    # The second player's points are transposed, so that each player goes from left to right.
    n, mine, theirs = pos
    taken = [middle(stick) for stick in mine] + [
        middle(stick)[::-1] for stick in theirs
    ]
    for row in range(n - 1):
        for column in range(n):
            for to in ((row, column + 1), (row + 1, column)):
                stick = ((row, column), to)
                if to[0] < n - 1 and to[1] < n and middle(stick) not in taken:
                    after = tuple(sorted(mine + (stick,)))
                    yield WIN if linked(after, n) else (n, theirs, after)


def start(n):
    return (n, (), ())


def read(input):
    return case(input.int("n", 2, 270000))


def answer(game, n):
    return "I bet on Oregon Maple~" if game.wins() else "I bet on Grape Skin~"
