# Game (Luogu P4055, JSOI 2009). AA puts a piece on a free cell of a maze. Then YY and AA move it in
# turn, YY first, to a free cell beside it where it has not been. Whoever cannot move loses. The
# answer lists the cells with which AA wins.


def moves(pos, maze):
    r, c, visited = pos
    for x, y in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
        inside = 0 <= x < len(maze) and 0 <= y < len(maze[0])
        if inside and maze[x][y] == "." and (x, y) not in visited:
            yield (x, y, tuple(sorted(visited + ((x, y),))))


def start(r, c):
    return (r, c, ((r, c),))


def read(input):
    n, m = input.int("n", 1, 100), input.int("m", 1, 100)
    return case(maze=input.grid("maze", n, m, ".#"))


def answer(game, maze):
    cells = [
        f"{r + 1} {c + 1}"
        for r in range(len(maze))
        for c in range(len(maze[0]))
        if maze[r][c] == "." and not game.wins(r, c)
    ]
    return "\n".join(["WIN"] + cells) if cells else "LOSE"
