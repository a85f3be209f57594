#include <bits/stdc++.h>
using namespace std;
int n, sums[2001], best[2001][2001];
int main() {
    cin >> n;
    for (int i = 0, x; i < n; i++) cin >> x, sums[i + 1] = sums[i] + x;
    for (int l = n - 1; l >= 0; l--)
        for (int r = l + 1; r <= n; r++) {
            int value = INT_MIN;
            for (int c = l + 1; c <= r; c++) value = max(value, sums[c] - sums[l] - best[c][r]);
            for (int c = l + 1; c < r; c++) value = max(value, sums[r] - sums[c] - best[l][c]);
            best[l][r] = value;
        }
    cout << best[0][n] << "\n";
}
