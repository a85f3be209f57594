// Ataxx with no jumps, from a given board with x to move: put a stone on a free cell that touches one of yours, and the
// enemy stones that touch it turn. A player who is stuck passes, and play ends when both are. The margin in stones.
#include <bits/stdc++.h>
using namespace std;
using u64 = uint64_t;
const int BITS = 22, INF = 100;
struct Entry { u64 key; int8_t lower, upper; } table[1 << BITS];
int h, w, near[30];
int solve(int mine, int theirs, int alpha, int beta) {
    int cells[30], count = 0;
    bool reply = false;
    for (int rest = ((1 << h * w) - 1) & ~(mine | theirs); rest; rest &= rest - 1) {
        int i = __builtin_ctz(rest);
        if (near[i] & mine) cells[count++] = i;
        if (near[i] & theirs) reply = true;
    }
    if (!count) return reply ? -solve(theirs, mine, -beta, -alpha) : __builtin_popcount(mine) - __builtin_popcount(theirs);
    u64 key = u64(mine) << 32 | theirs;
    Entry &entry = table[key * 0x9E3779B97F4A7C15 >> (64 - BITS)];
    int lower = -INF, upper = INF, best = -INF;
    if (entry.key == key) lower = entry.lower, upper = entry.upper;
    if (lower >= beta || lower == upper) return lower;
    if (upper <= alpha) return upper;
    alpha = max(alpha, lower), beta = min(beta, upper);
    for (int k = 0; k < count && best < beta; k++) {
        int i = cells[k], turned = theirs & near[i];
        best = max(best, -solve(theirs ^ turned, mine | 1 << i | turned, -beta, -max(alpha, best)));
    }
    if (best > alpha) lower = best;
    if (best < beta) upper = best;
    entry = {key, int8_t(lower), int8_t(upper)};
    return best;
}
int main() {
    int x = 0, o = 0;
    cin >> h >> w;
    for (int i = 0; i < h * w; i++) {
        char cell;
        cin >> cell;
        x |= (cell == 'x') << i, o |= (cell == 'o') << i;
        for (int j = 0; j < h * w; j++)
            if (max(abs(i / w - j / w), abs(i % w - j % w)) == 1) near[i] |= 1 << j;
    }
    cout << solve(x, o, -INF, INF) << "\n";
}
