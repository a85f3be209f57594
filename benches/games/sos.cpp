// SOS on h by w cells: write S or O in a free cell. Each SOS that this makes in a line scores a point, and a player who
// scores moves again. The final margin.
#include <bits/stdc++.h>
using namespace std;
using u64 = uint64_t;
const int BITS = 22, INF = 100;
struct Entry { u64 key; int8_t lower, upper; } table[1 << BITS];
int h, w;
vector<pair<int, int>> lines[28];
int solve(int s, int o, int alpha, int beta) {
    if ((s | o) == (1 << h * w) - 1) return 0;
    u64 key = (u64(s) << 32 | o) + 1;
    Entry &entry = table[key * 0x9E3779B97F4A7C15 >> (64 - BITS)];
    int lower = -INF, upper = INF, best = -INF;
    if (entry.key == key) lower = entry.lower, upper = entry.upper;
    if (lower >= beta || lower == upper) return lower;
    if (upper <= alpha) return upper;
    alpha = max(alpha, lower), beta = min(beta, upper);
    for (int i = 0; i < h * w && best < beta; i++) {
        if ((s | o) >> i & 1) continue;
        for (auto [ns, no] : {pair{s | 1 << i, o}, {s, o | 1 << i}}) {
            int made = 0, floor = max(alpha, best);
            for (auto [ends, mid] : lines[i]) made += (ns & ends) == ends && no & mid;
            best = max(best, made ? made + solve(ns, no, floor - made, beta - made) : -solve(ns, no, -beta, -floor));
            if (best >= beta) break;
        }
    }
    if (best > alpha) lower = best;
    if (best < beta) upper = best;
    entry = {key, int8_t(lower), int8_t(upper)};
    return best;
}
int main() {
    cin >> h >> w;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++)
            for (auto [dr, dc] : {pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
                if (r + 2 * dr >= h || c + 2 * dc < 0 || c + 2 * dc >= w) continue;
                int a = r * w + c, b = a + dr * w + dc, d = b + dr * w + dc;
                for (int i : {a, b, d}) lines[i].push_back({1 << a | 1 << d, 1 << b});
            }
    cout << solve(0, 0, -INF, INF) << "\n";
}
