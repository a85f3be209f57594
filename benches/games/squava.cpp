// Squava from a given board, with x to move: place a stone. Four in a line wins, three in a line without four loses,
// and a full board is a draw.
#include <bits/stdc++.h>
using namespace std;
using u64 = uint64_t;
const int BITS = 22;
struct Entry { u64 key; int8_t lower, upper; } table[1 << BITS];
int h, w, cells;
bool line(int stones, int length) {
    for (int d : {1, w, w + 1, w + 2}) {
        int run = stones;
        for (int i = 1; i < length; i++) run &= run >> d;
        if (run) return true;
    }
    return false;
}
int solve(int mine, int theirs, int alpha, int beta) {
    int empty = cells & ~(mine | theirs);
    if (!empty) return 0;
    for (int rest = empty; rest; rest &= rest - 1)
        if (line(mine | (rest & -rest), 4)) return 1;
    u64 key = (u64(mine) << 32 | theirs) + 1;
    Entry &entry = table[key * 0x9E3779B97F4A7C15 >> (64 - BITS)];
    int lower = -1, upper = 1, best = -1;
    if (entry.key == key) lower = entry.lower, upper = entry.upper;
    if (lower >= beta || lower == upper) return lower;
    if (upper <= alpha) return upper;
    alpha = max(alpha, lower), beta = min(beta, upper);
    for (int rest = empty; rest && best < beta; rest &= rest - 1) {
        int next = mine | (rest & -rest);
        if (!line(next, 3)) best = max(best, -solve(theirs, next, -beta, -max(alpha, best)));
    }
    if (best > alpha) lower = best;
    if (best < beta) upper = best;
    entry = {key, int8_t(lower), int8_t(upper)};
    return best;
}
int main() {
    int x = 0, o = 0;
    cin >> h >> w;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) {
            char cell;
            cin >> cell;
            (cell == 'x' ? x : cell == 'o' ? o : cells) |= 1 << (r * (w + 1) + c);
        }
    const char *words[] = {"loss", "draw", "win"};
    puts(words[solve(x, o, -1, 1) + 1]);
}
