#include <bits/stdc++.h>
using namespace std;
// A row takes seven bits, with an empty row above the board, so that a slide stops at the edge.
int fish[64];
struct Entry { uint64_t key; int8_t lower, upper; } table[1 << 20];
int solve(uint64_t floes, int me, int other, int alpha, int beta, bool passed) {
    uint64_t key = floes << 12 | me << 6 | other;
    Entry &entry = table[key * 0x9E3779B97F4A7C15 >> 44];
    int lower = -120, upper = 120, best = -120;
    if (entry.key == key) lower = entry.lower, upper = entry.upper;
    if (lower >= beta || lower == upper) return lower;
    if (upper <= alpha) return upper;
    alpha = max(alpha, lower), beta = min(beta, upper);
    for (int step : {-7, -1, 1, 7})
        for (int to = me + step; best < beta && floes >> to & 1; to += step) {
            int reply = solve(floes ^ 1ull << to, other, to, fish[to] - beta, fish[to] - max(alpha, best), false);
            best = max(best, fish[to] - reply);
        }
    if (best == -120) best = passed ? 0 : -solve(floes, other, me, -beta, -alpha, true);
    if (best > alpha) lower = best;
    if (best < beta) upper = best;
    entry = {key, int8_t(lower), int8_t(upper)};
    return best;
}
int main() {
    int h, w, a = 0, b = 0;
    uint64_t floes = 0;
    cin >> h >> w;
    for (int r = 1; r <= h; r++)
        for (int c = 0; c < w; c++) {
            char cell;
            cin >> cell;
            int at = r * 7 + c;
            if (cell == 'A') a = at;
            if (cell == 'B') b = at;
            if (isdigit(cell)) fish[at] = cell - '0', floes |= 1ull << at;
        }
    cout << solve(floes, a, b, -120, 120, false) << "\n";
}
