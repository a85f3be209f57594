# Train (Codeforces 74B). Each minute a controller walks one wagon on, and turns at the ends. In a
# minute when the train moves (0), the stowaway first stays or goes to the next wagon either way. In
# a minute when it stands (1), he gets off, the controller walks, and he gets on at any wagon. The
# last minute is the terminus, where he escapes. He is caught if the two are ever in one wagon, and
# puts that off as long as he can. Here he scores a point for each minute that he survives.

PLAY = "score"


def moves(pos, n, train):
    minute, stowaway, controller, step = pos
    if minute == len(train):
        return
    if not 1 <= controller + step <= n:
        step = -step
    if train[minute] == "0":
        near = (stowaway - 1, stowaway, stowaway + 1)
        wagons = [w for w in near if 1 <= w <= n and w != controller]
    else:
        wagons = range(1, n + 1)
    for wagon in wagons:
        if wagon != controller + step:
            yield gain(1, again((minute + 1, wagon, controller + step, step)))


def start(m, k, direction):
    return (0, m, k, -1 if direction == "head" else 1)


def read(input):
    n = input.int("n", 2, 50)
    m, k = input.int("m", 1, n), input.int("k", 1, n)
    assert m != k
    input.newline()
    input.choice("to", ["to"])
    direction = input.choice("direction", ["head", "tail"])
    assert k != (1 if direction == "head" else n)
    input.newline()
    train = input.word("train", 1, 200, "01")
    assert train[-1] == "1"
    return case(m, k, direction, n=n, train=train)


def answer(game, m, k, direction, train):
    survived = game.margin()
    return "Stowaway" if survived == len(train) else f"Controller {survived + 1}"
