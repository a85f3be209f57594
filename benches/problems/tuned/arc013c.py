# Can You Get a Laugh? (AtCoder ARC013 C). Each of n blocks of tofu is a box of unit cubes, some of
# which hold a habanero; their coordinates count from 0. A move cuts one block in two, between cubes
# and parallel to a face, and eats one piece. Whoever has to eat a habanero loses. The answer is
# whether the first player wins.


def moves(block):
    box, hot = block
    for axis, (low, high) in enumerate(box):
        for cut in range(low + 1, high):
            for first, end in ((low, cut), (cut, high)):
                if all(first <= cube[axis] < end for cube in hot):
                    yield (box[:axis] + ((first, end),) + box[axis + 1 :], hot)


def start(blocks):
    parts = [(tuple((0, side) for side in sides), tuple(hot)) for sides, hot in blocks]
    return split(*parts)


def read(input):
    blocks = []
    for _ in range(input.int("n", 1, 1000)):
        input.newline()
        x, y, z = input.ints("sides", 3, 1, 10**9)
        input.newline()
        m = input.int("m", 1, min(100, x * y * z))
        hot = input.rows(
            "habaneros", m, [(0, x - 1), (0, y - 1), (0, z - 1)], distinct=True
        )
        blocks.append(((x, y, z), hot))
    return case(blocks)


def answer(game, blocks):
    return "WIN" if game.wins() else "LOSE"
