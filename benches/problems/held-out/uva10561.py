# Treblecross (UVa 10561). A move puts an X on an empty cell of a row. Whoever makes three Xs side
# by side wins, and there are none such at first. The answer lists every winning move.

CASES = counted(1, 99)


def moves(row):
    results = {}
    for i in range(len(row)):
        if row[i] == ".":
            after = row[:i] + "X" + row[i + 1 :]
            results[i + 1] = WIN if "XXX" in after else after
    return results


def read(input):
    row = input.word("row", 3, 200, ".X")
    assert "XXX" not in row
    return case(row)


def answer(game, row):
    cells = sorted(cell for cell, _ in game.winning_moves())
    return ("WINNING\n" if cells else "LOSING\n") + " ".join(map(str, cells))
