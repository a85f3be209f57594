# SOS on h by w cells: write S or O in a free cell. Each SOS that this makes in a line scores a point, and a player who
# scores moves again. The final margin.
PLAY = "score"


def moves(pos, cells=0, lines=()):
    s, o = pos
    for i in range(cells):
        bit = 1 << i
        if not (s | o) & bit:
            for ns, no in ((s | bit, o), (s, o | bit)):
                made = sum(
                    1 for ends, mid in lines[i] if ns & ends == ends and no & mid
                )
                yield gain(made, again((ns, no))) if made else (ns, no)


def start():
    return (0, 0)


def read(input):
    h = input.int("h", 1, 4)
    w = input.int("w", 1, 7)
    lines = [[] for _ in range(h * w)]
    for r in range(h):
        for c in range(w):
            for dr, dc in ((0, 1), (1, 0), (1, 1), (1, -1)):
                if r + 2 * dr < h and 0 <= c + 2 * dc < w:
                    a, b, d = [(r + k * dr) * w + c + k * dc for k in range(3)]
                    for i in (a, b, d):
                        lines[i].append((1 << a | 1 << d, 1 << b))
    return case(cells=h * w, lines=lines)
