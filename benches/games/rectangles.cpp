#include <bits/stdc++.h>
using namespace std;
int g[1001][1001], seen[4096];
int main() {
    int W, H, stamp = 0;
    cin >> W >> H;
    for (int w = 1; w <= W; w++)
        for (int h = 1; h <= H; h++) {
            stamp++;
            for (int x = 1; x < w; x++)
                if (x != h && w - x != h) seen[g[x][h] ^ g[w - x][h]] = stamp;
            for (int y = 1; y < h; y++)
                if (y != w && h - y != w) seen[g[w][y] ^ g[w][h - y]] = stamp;
            while (seen[g[w][h]] == stamp) g[w][h]++;
        }
    cout << g[W][H] << "\n";
}
