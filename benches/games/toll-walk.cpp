// A token goes from the top left of a grid to the bottom right, one cell right, down or diagonally a turn. The mover
// scores a[r] * b[c] % 201 - 100 for landing on row r and column c. The margin.
#include <bits/stdc++.h>
using namespace std;
int a[5000], b[5000], best[5000][5000];
int main() {
    int h, w;
    cin >> h >> w;
    for (int r = 0; r < h; r++) cin >> a[r];
    for (int c = 0; c < w; c++) cin >> b[c];
    for (int r = h - 1; r >= 0; r--)
        for (int c = w - 1; c >= 0; c--) {
            int most = INT_MIN;
            for (auto [y, x] : {pair{r, c + 1}, {r + 1, c}, {r + 1, c + 1}})
                if (y < h && x < w) most = max(most, a[y] * b[x] % 201 - 100 - best[y][x]);
            best[r][c] = most == INT_MIN ? 0 : most;
        }
    cout << best[0][0] << "\n";
}
