# The Game of 31 (HDU 4155). There are four cards of each number from 1 to 6. A move puts one that is
# left on a pile, whose sum may not pass 31. Whoever lays the last card wins, and A starts. A case is
# the cards played so far, and the answer repeats them and names who wins with best play from there.
# The statement does not bound the number of cases. It allows an empty line, for a game with no card
# played, and here a case has at least one.

CASES = until_end(1000)


def moves(pile):
    for card in range(1, 7):
        if pile.count(card) < 4 and sum(pile) + card <= 31:
            yield tuple(sorted(pile + (card,)))


def start(played):
    return tuple(sorted(int(card) for card in played))


def read(input):
    played = input.word("played", 1, 24, "123456")
    assert all(played.count(card) <= 4 for card in "123456")
    assert sum(int(card) for card in played) <= 31
    return case(played)


def answer(game, played):
    mover, other = ("A", "B") if len(played) % 2 == 0 else ("B", "A")
    return f"{played} {mover if game.wins() else other}"
