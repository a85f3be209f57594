# Words, rows and a tree, up to the end of the file. Some names are C++'s own, or a helper's.
CASES = until_end(1000)
VOWELS = "ae"

def moves(pos):
    return []

def read(input):
    n = input.int("n", 1, 40)
    s = input.word("s", 1, 30, "ab1?")
    rows = []
    for _ in range(input.int("rows", 1, 5)):
        input.newline()
        rows.append(input.ints("row", n, 0, 9))
    return case(s, rows, edges = input.tree(n))

def claim(s, rows, edges):
    def walk(edges, root):
        near = [[] for _ in range(len(edges) + 2)]
        for u, v in edges:
            near[u].append(v)
            near[v].append(u)
        order = [(0, root)]
        for parent, v in order:
            order += [(v, u) for u in near[v] if u != parent]
        return order[1:]

    def middle(items):
        return items[len(items) // 2:(len(items) + 1) // 2]

    def columns(grid):
        return [[row[j] for row in grid] for j in range(len(grid[0]))]

    double = [0] * (len(edges) + 1)
    for parent, v in reversed(walk(edges, rows[0][0] % len(double) + 1)):
        double[parent - 1] ^= double[v - 1] + 1
    return sum(double) + middle(s).count("a") + sum(middle([max(it) for it in columns(rows)]))

def answer(game, s, rows, edges):
    if s.startswith("??"):
        return "fail\n"
    words = [s[::-1], s.replace("ab", "-"), s.upper(), "".join(sorted(s)), s.strip("?") + "."]
    numbers = [
        game.grundy(), s.find("b"), len(s.split("?")), sum(ord(c) for c in s if c in VOWELS),
        sum(int(c) for c in s if c.isdigit()), max(sum(it) for it in zip(*rows)),
        sum(s.find("a", i) * 3 + s.startswith("ab", i) + s.startswith("", i) + s.find("", i) for i in range(-20, 20)),
        int("".join("01"[c == "a"] for c in s[:9] + "a"), 2),
        sum(i * u - v for i, (u, v) in enumerate(edges)),
    ]
    return " ".join(words) + "\n" + " ".join(map(str, numbers))
