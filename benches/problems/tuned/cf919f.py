# A Game With Numbers (Codeforces 919F). Alice and Bob each hold eight cards, numbered 0 to 4. A
# move picks a card of one's own and one of the opponent's, neither of them 0, and replaces one's
# own by their sum modulo 5. A player whose cards are all 0 wins. Alice starts if f is 0, and else
# Bob. The answer is the winner, or Deal for endless play. Here the two hands do not both start as
# all 0.

CASES = counted(1, 100000)


def moves(pos):
    mine, theirs = pos
    for i, a in enumerate(mine):
        for b in theirs:
            if a != 0 and b != 0:
                hand = mine[:i] + ((a + b) % 5,) + mine[i + 1 :]
                yield (theirs, tuple(sorted(hand)))


def ending(pos):
    return LOSS if any(pos[0]) else WIN


ENDING = ending


def start(f, alice, bob):
    alice, bob = tuple(sorted(alice)), tuple(sorted(bob))
    return (alice, bob) if f == 0 else (bob, alice)


def read(input):
    f = input.int("f", 0, 1)
    input.newline()
    alice = input.ints("a", 8, 0, 4)
    input.newline()
    bob = input.ints("b", 8, 0, 4)
    if not any(alice + bob):
        fail("some card must not be 0")
    return case(f, alice, bob)


def answer(game, f, alice, bob):
    if game.outcome() == "draw":
        return "Deal"
    return "Alice" if game.wins() == (f == 0) else "Bob"
