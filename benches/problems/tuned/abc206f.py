# Interval Game 2 (AtCoder ABC206 F). There are n half-open intervals [l, r). A move chooses one
# that meets none of those chosen so far. Whoever cannot move loses, and Alice starts.

CASES = counted(1, 20)


def moves(free):
    for left, right in free:
        yield tuple((a, b) for a, b in free if b <= left or right <= a)


def start(intervals):
    return tuple(intervals)


def read(input):
    intervals = []
    for _ in range(input.int("n", 1, 100)):
        input.newline()
        left = input.int("l", 1, 99)
        intervals.append((left, input.int("r", left + 1, 100)))
    return case(intervals)


def answer(game, intervals):
    return "Alice" if game.wins() else "Bob"
