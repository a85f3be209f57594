# Public Sale (HDU 2149). Two bidders in turn raise a price, from 0, by 1 to n. Whoever brings it to
# m or more wins. The answer is every first bid that wins, in rising order, or none. The bound on
# the number of cases is set here.

CASES = until_end(100)


def moves(price, m, n):
    if price >= m:
        return []
    return [price + more for more in range(1, n + 1)]


def read(input):
    m = input.int("m", 1, 1099)
    return case(0, m=m, n=input.int("n", 1, 1099))


def answer(game, price, n):
    bids = [bid for bid in range(1, n + 1) if not game.wins(bid)]
    return bids if bids else "none"
