# Morris on h by w cells. Each player places k men, and then slides one a turn to a free cell beside it. Having all k
# in a line wins, having no move loses, and endless play is a draw. The first player's result for each opening cell.
def moves(pos, k=3, neighbours=(), lines=()):
    mine, theirs = pos
    if theirs in lines:
        return []
    free = [c for c in range(len(neighbours)) if c not in mine and c not in theirs]
    if len(mine) < k:
        return [(theirs, tuple(sorted(mine + (cell,)))) for cell in free]
    result = []
    for man in mine:
        others = [m for m in mine if m != man]
        for cell in neighbours[man]:
            if cell in free:
                result.append((theirs, tuple(sorted(others + [cell]))))
    return result


def start(cell):
    return ((), (cell,))


def read(input):
    h, w, k = input.int("h", 3, 5), input.int("w", 3, 5), input.int("k", 3, 4)
    neighbours, lines = [], set()
    for r in range(h):
        for c in range(w):
            around = [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]
            neighbours.append(
                [y * w + x for y, x in around if 0 <= y < h and 0 <= x < w]
            )
            for dr, dc in [(0, 1), (1, -1), (1, 0), (1, 1)]:
                if r + dr * (k - 1) < h and 0 <= c + dc * (k - 1) < w:
                    lines.add(tuple((r + dr * i) * w + c + dc * i for i in range(k)))
    return case(cells=h * w, k=k, neighbours=neighbours, lines=lines)


def answer(game, cells):
    opposite = {"win": "L", "loss": "W", "draw": "D"}
    return "".join(opposite[game.outcome(cell)] for cell in range(cells))
