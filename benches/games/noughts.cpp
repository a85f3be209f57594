#include <bits/stdc++.h>
using namespace std;
int h, w, k;
vector<uint32_t> lines[25];
struct Entry { uint64_t key; int8_t lower, upper; } table[1 << 22];
int solve(uint32_t mine, uint32_t theirs, int alpha, int beta) {
    uint32_t open = ((1u << h * w) - 1) & ~(mine | theirs);
    if (!open) return 0;
    for (uint32_t rest = open; rest; rest &= rest - 1)
        for (uint32_t line : lines[__builtin_ctz(rest)])
            if (((mine | (rest & -rest)) & line) == line) return 1;
    uint64_t key = (uint64_t(mine) << 32 | theirs) + 1;
    Entry &entry = table[key * 0x9E3779B97F4A7C15 >> 42];
    int lower = -1, upper = 1, best = -1;
    if (entry.key == key) lower = entry.lower, upper = entry.upper;
    if (lower >= beta || lower == upper) return lower;
    if (upper <= alpha) return upper;
    alpha = max(alpha, lower), beta = min(beta, upper);
    for (uint32_t rest = open; rest && best < beta; rest &= rest - 1)
        best = max(best, -solve(theirs, mine | (rest & -rest), -beta, -max(alpha, best)));
    if (best > alpha) lower = best;
    if (best < beta) upper = best;
    entry = {key, int8_t(lower), int8_t(upper)};
    return best;
}
int main() {
    cin >> h >> w >> k;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++)
            for (auto [dr, dc] : {pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
                int y = r + (k - 1) * dr, x = c + (k - 1) * dc;
                if (y >= h || x < 0 || x >= w) continue;
                uint32_t line = 0;
                for (int i = 0; i < k; i++) line |= 1u << ((r + i * dr) * w + c + i * dc);
                for (int cell = 0; cell < h * w; cell++)
                    if (line >> cell & 1) lines[cell].push_back(line);
            }
    const char *words[] = {"loss", "draw", "win"};
    puts(words[solve(0, 0, -1, 1) + 1]);
}
