// Cut a row of weights in two, and score the lighter part, or the left one in a tie. Play goes on with the other part,
// until one weight is left. The margin.
#include <bits/stdc++.h>
using namespace std;
int sums[2001], best[2001][2001];
int main() {
    int n;
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> sums[i], sums[i] += sums[i - 1];
    for (int i = n - 2; i >= 0; i--)
        for (int j = i + 2; j <= n; j++) {
            int most = INT_MIN;
            for (int k = i + 1; k < j; k++) {
                int left = sums[k] - sums[i], right = sums[j] - sums[k];
                most = max(most, left <= right ? left - best[k][j] : right - best[i][k]);
            }
            best[i][j] = most;
        }
    cout << best[0][n] << "\n";
}
