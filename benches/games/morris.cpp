#include <bits/stdc++.h>
using namespace std;
// A side's men are a bit mask, and the masks of at most k men are numbered. Backward analysis over pairs of them.
short number[1 << 25];
int main() {
    int h, w, k;
    cin >> h >> w >> k;
    int cells = h * w;
    vector<int> masks = {0}, beside(cells);
    for (int cell = 0; cell < cells; cell++)
        for (int i = 0, before = masks.size(); i < before; i++)
            if (__builtin_popcount(masks[i]) < k) number[masks[i] | 1 << cell] = masks.size(), masks.push_back(masks[i] | 1 << cell);
    int n = masks.size();
    vector<char> line(n);
    auto inside = [&](int r, int c) { return r >= 0 && r < h && c >= 0 && c < w; };
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++)
            for (int dr = -1; dr <= 1; dr++)
                for (int dc = -1; dc <= 1; dc++) {
                    if (abs(dr + dc) == 1 && inside(r + dr, c + dc)) beside[r * w + c] |= 1 << ((r + dr) * w + c + dc);
                    if ((!dr && !dc) || !inside(r + dr * (k - 1), c + dc * (k - 1))) continue;
                    int mask = 0;
                    for (int i = 0; i < k; i++) mask |= 1 << ((r + dr * i) * w + c + dc * i);
                    line[number[mask]] = true;
                }
    vector<signed char> value(n * n), untried(n * n);
    vector<int> decided;
    for (int a = 0; a < n; a++)
        for (int b = 0; b < n; b++) {
            int mine = masks[a], theirs = masks[b], count = 0;
            if (mine & theirs) continue;
            int placed = __builtin_popcount(mine), ahead = __builtin_popcount(theirs) - placed;
            if (ahead != 0 && ahead != 1) continue;
            if (placed < k) count = cells - 2 * placed - ahead;
            else
                for (int men = mine; men; men &= men - 1)
                    count += __builtin_popcount(beside[__builtin_ctz(men)] & ~(mine | theirs));
            if (line[b] || !count) value[a * n + b] = -1, decided.push_back(a * n + b);
            else untried[a * n + b] = count;
        }
    for (size_t i = 0; i < decided.size(); i++) {
        int at = decided[i], a = at / n, mine = masks[a], theirs = masks[at % n];
        auto came_from = [&](int before) {
            int from = number[before] * n + a;
            if (value[from] || !untried[from]) return;
            if (value[at] < 0 || !--untried[from]) value[from] = -value[at], decided.push_back(from);
        };
        for (int men = theirs; men; men &= men - 1) {
            int others = theirs ^ (men & -men);
            came_from(others);
            if (__builtin_popcount(theirs) < k) continue;
            for (int free = beside[__builtin_ctz(men)] & ~(mine | theirs); free; free &= free - 1)
                came_from(others | (free & -free));
        }
    }
    for (int cell = 0; cell < cells; cell++) cout << "WDL"[value[number[1 << cell]] + 1];
    cout << "\n";
}
