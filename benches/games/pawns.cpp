#include <bits/stdc++.h>
using namespace std;
// A row takes eight bits, so that a capture cannot wrap round the edge. Values are -1, 0 and 1.
uint64_t goal[2];
struct Entry { uint64_t mine, theirs; int8_t player, lower, upper; } table[1 << 20];
int solve(uint64_t mine, uint64_t theirs, int player, int alpha, int beta) {
    auto forward = [&](uint64_t pawns, int step) { return player ? pawns << step : pawns >> step; };
    uint64_t targets[3] = {forward(mine, 7) & theirs, forward(mine, 9) & theirs, forward(mine, 8) & ~(mine | theirs)};
    uint64_t all = targets[0] | targets[1] | targets[2];
    if (!all) return 0;
    if ((all & goal[player]) || ((all & theirs) && !(theirs & (theirs - 1)))) return 1;
    uint64_t hash = mine * 0x9E3779B97F4A7C15 + theirs * 0xC2B2AE3D27D4EB4F;
    Entry &entry = table[(hash ^ hash >> 32) * 0x9E3779B97F4A7C15 >> 44];
    int lower = -1, upper = 1, best = -1;
    if (entry.mine == mine && entry.theirs == theirs && entry.player == player) lower = entry.lower, upper = entry.upper;
    if (lower >= beta || lower == upper) return lower;
    if (upper <= alpha) return upper;
    alpha = max(alpha, lower), beta = min(beta, upper);
    const int steps[3] = {7, 9, 8};
    for (int i = 0; i < 3; i++)
        for (uint64_t rest = targets[i]; rest && best < beta; rest &= rest - 1) {
            uint64_t to = rest & -rest, from = player ? to >> steps[i] : to << steps[i];
            best = max(best, -solve(theirs & ~to, mine ^ from ^ to, !player, -beta, -max(alpha, best)));
        }
    if (best > alpha) lower = best;
    if (best < beta) upper = best;
    entry = {mine, theirs, int8_t(player), int8_t(lower), int8_t(upper)};
    return best;
}
int main() {
    int h, w;
    uint64_t white = 0, black = 0;
    cin >> h >> w;
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) {
            char cell;
            cin >> cell;
            if (cell == 'W') white |= 1ull << (r * 8 + c);
            if (cell == 'B') black |= 1ull << (r * 8 + c);
        }
    goal[0] = 255, goal[1] = 255ull << (h - 1) * 8;
    int value = solve(white, black, 0, -1, 1);
    puts(value > 0 ? "first" : value < 0 ? "second" : "draw");
}
