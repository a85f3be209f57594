// Quarto from a given board (-1 is a free cell) and piece in hand: place the piece, then hand over an unused one. A full
// line of pieces that agree in one of their four bits wins, and a full board is a draw.
#include <bits/stdc++.h>
using namespace std;
using u64 = uint64_t;
const int BITS = 22;
struct Entry { u64 key; int8_t lower, upper; } table[1 << BITS];
int board[16];
u64 zobrist[17][16];  // the last row is the piece in hand
vector<array<int, 4>> through[16];
bool quarto(int i) {
    for (auto &line : through[i]) {
        int a = board[line[0]], b = board[line[1]], c = board[line[2]], d = board[line[3]];
        if (min({a, b, c, d}) >= 0 && (a & b & c & d || (a | b | c | d) != 15)) return true;
    }
    return false;
}
int solve(u64 hash, int piece, int unused, int alpha, int beta) {
    for (int i = 0; i < 16; i++) {
        if (board[i] >= 0) continue;
        board[i] = piece;
        bool won = quarto(i);
        board[i] = -1;
        if (won) return 1;
    }
    if (!unused) return 0;
    u64 key = hash ^ zobrist[16][piece];
    Entry &entry = table[key >> (64 - BITS)];
    int lower = -1, upper = 1, best = -1;
    if (entry.key == key) lower = entry.lower, upper = entry.upper;
    if (lower >= beta || lower == upper) return lower;
    if (upper <= alpha) return upper;
    alpha = max(alpha, lower), beta = min(beta, upper);
    for (int i = 0; i < 16 && best < beta; i++) {
        if (board[i] >= 0) continue;
        board[i] = piece;
        for (int rest = unused; rest && best < beta; rest &= rest - 1) {
            int p = __builtin_ctz(rest);
            best = max(best, -solve(hash ^ zobrist[i][piece], p, unused ^ 1 << p, -beta, -max(alpha, best)));
        }
        board[i] = -1;
    }
    if (best > alpha) lower = best;
    if (best < beta) upper = best;
    entry = {key, int8_t(lower), int8_t(upper)};
    return best;
}
int main() {
    mt19937_64 random;
    for (auto &row : zobrist)
        for (u64 &z : row) z = random();
    vector<array<int, 4>> lines = {{0, 5, 10, 15}, {3, 6, 9, 12}};
    for (int i = 0; i < 4; i++) {
        lines.push_back({4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 3});
        lines.push_back({i, i + 4, i + 8, i + 12});
    }
    for (auto &line : lines)
        for (int i : line) through[i].push_back(line);
    int piece, unused = 0xFFFF;
    for (int &p : board) {
        cin >> p;
        if (p >= 0) unused ^= 1 << p;
    }
    cin >> piece;
    const char *words[] = {"loss", "draw", "win"};
    puts(words[solve(0, piece, unused ^ 1 << piece, -1, 1) + 1]);
}
