# Number Game (POJ 1143). A move names a number above 1 that is no sum of multiples of those named
# before. Whoever cannot move loses. A case lists the numbers that are still free, none above 20,
# and the answer is every winning move. The statement does not bound the number of cases.

CASES = until("0", 100)


def after(free, x):
    barred = [0] + [n for n in range(2, 21) if n not in free]
    return tuple(n for n in free if not any(n > b and (n - b) % x == 0 for b in barred))


def moves(free):
    return {x: after(free, x) for x in free}


def start(free):
    return tuple(sorted(free))


def read(input):
    n = input.int("n", 1, 19)
    input.newline()
    free = input.ints("a", n, 2, 20, distinct=True)
    barred = [x for x in range(2, 21) if x not in free]
    assert not any(x + y in free for x in barred for y in barred)
    return case(free)


def answer(game, free):
    winning = " ".join(str(x) for x in sorted(dict(game.winning_moves())))
    line = (
        f"The winning moves are: {winning}" if winning else "There's no winning move."
    )
    return f"Test Case #{game.case}\n{line}\n"
