# Two travellers take turns to choose their next ferry. A ferry sails one way, takes some minutes, and runs only for
# some hours from its opening time each day. Whoever has none to choose loses, and an endless trip is a draw.
# Count the starts (port, minute of the day) that are won, lost and drawn, on a timetable made from a seed.
DAY = 24 * 60


def moves(pos, ferries=()):
    port, time = pos
    return [
        (to, (time + minutes) % DAY)
        for to, minutes, opens, hours in ferries[port]
        if (time - opens) % DAY < 60 * hours
    ]


def read(input):
    n, m = input.int("n", 1, 3000), input.int("m", 1, 50000)
    seed = input.int("seed", 1, 2**31 - 2)

    def draw(limit):
        nonlocal seed
        seed = seed * 48271 % (2**31 - 1)
        return seed % limit

    ferries = [[] for _ in range(n)]
    for _ in range(m):
        port, to, minutes = draw(n), draw(n), 5 + draw(120)
        opens, hours = draw(DAY), 8 + draw(16)
        ferries[port].append((to, minutes, opens, hours))
    return case(n=n, ferries=ferries)


def answer(game, n):
    count = {"win": 0, "loss": 0, "draw": 0}
    for port in range(n):
        for time in range(DAY):
            count[game.outcome(port, time)] += 1
    return [count["win"], count["loss"], count["draw"]]
