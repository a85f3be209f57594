# Cat and Mouse II (LeetCode 1728). The mouse (M) and then the cat (C) jump in turn along a row or a
# column, up to their own distance and not over a wall (#). Either may stay. The mouse wins if it
# reaches the food (F) first. The cat wins if it does, or if they are on one cell, or after 1000
# turns. LeetCode has no input format, so this file sets one: the size, the grid, and the jumps of
# the cat and the mouse.


def jumps(cell, most, grid):
    yield cell
    for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
        for step in range(1, most + 1):
            r, c = cell[0] + dr * step, cell[1] + dc * step
            if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] == "#":
                break
            yield (r, c)


def moves(pos, grid, cat_jump, mouse_jump):
    mouse, cat, turn = pos
    if turn == 1000:
        yield LOSS
    elif turn % 2 == 0:
        for r, c in jumps(mouse, mouse_jump, grid):
            if (r, c) == cat:
                yield LOSS
            else:
                yield WIN if grid[r][c] == "F" else ((r, c), cat, turn + 1)
    else:
        for r, c in jumps(cat, cat_jump, grid):
            over = (r, c) == mouse or grid[r][c] == "F"
            yield WIN if over else (mouse, (r, c), turn + 1)


def find(grid, letter):
    return next((r, row.index(letter)) for r, row in enumerate(grid) if letter in row)


def start(grid):
    return (find(grid, "M"), find(grid, "C"), 0)


def read(input):
    rows, columns = input.int("rows", 1, 8), input.int("columns", 1, 8)
    grid = input.grid("grid", rows, columns, ".#CMF")
    assert all("".join(grid).count(letter) == 1 for letter in "CMF")
    cat_jump, mouse_jump = input.int("cat", 1, 8), input.int("mouse", 1, 8)
    return case(grid=grid, cat_jump=cat_jump, mouse_jump=mouse_jump)


def answer(game):
    return "true" if game.wins() else "false"
