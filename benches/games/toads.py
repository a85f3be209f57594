# Toads and Frogs on a strip: a toad T goes right and a frog F left, by a step to a free cell or a hop over one enemy.
# No move loses. Who wins if the toads move first.
def moves(s, player):
    rules = (
        (("T.", ".T"), ("TF.", ".FT"))
        if player == 0
        else ((".F", "F."), (".TF", "FT."))
    )
    for i in range(len(s)):
        for old, new in rules:
            if s.startswith(old, i):
                yield s[:i] + new + s[i + len(old) :]


def read(input):
    return case(input.word("strip", 1, 60, "TF."))
