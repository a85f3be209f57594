# Go Home (AtCoder AGC023 D). A bus starts at s with p[i] people who live at x[i]. It goes a step
# a second, left or right by their vote, and they get off at home. Each votes to get home soonest,
# and every tie goes left. The answer is the time when the last gets off.

from functools import cache


def read(input):
    n, s = input.int("n", 1, 100000), input.int("s", 1, 10**9)
    flats = input.rows("flats", n, [(1, 10**9), (1, 10**9)], sorted=True)
    assert len({s, *[x for x, _ in flats]}) == n + 1
    return case(s, flats)


def answer(game, s, flats):
    @cache
    def times(bus, aboard):
        """When each flat's people get home. The bus is taken to turn only at a flat."""
        if not aboard:
            return {}
        lefts = [flat for flat in aboard if flat[0] < bus]
        rights = [flat for flat in aboard if flat[0] > bus]
        plans = []
        for stop in lefts[-1:] + rights[:1]:
            later = times(stop[0], tuple(flat for flat in aboard if flat != stop))
            plans.append(
                {flat: abs(bus - stop[0]) + later.get(flat, 0) for flat in aboard}
            )
        left, right = plans[0], plans[-1]
        votes = sum(f[1] if right[f] < left[f] else -f[1] for f in aboard)
        return right if votes > 0 else left

    return max(times(s, tuple(flats)).values())
