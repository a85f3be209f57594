// Choose a cell of a rectangle and cut out its row and column, which leaves up to four rectangles; no move loses.
// The Grundy value of h by w.
#include <bits/stdc++.h>
using namespace std;
int g[301][301], seen[1 << 18];
int main() {
    int H, W, stamp = 0;
    cin >> H >> W;
    for (int h = 1; h <= H; h++)
        for (int w = 1; w <= W; w++) {
            stamp++;
            for (int r = 0; r < h; r++)
                for (int c = 0; c < w; c++) {
                    int below = h - r - 1, right = w - c - 1;
                    seen[g[r][c] ^ g[r][right] ^ g[below][c] ^ g[below][right]] = stamp;
                }
            while (seen[g[h][w]] == stamp) g[h][w]++;
        }
    cout << g[H][W] << "\n";
}
