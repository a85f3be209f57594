#include <bits/stdc++.h>
using namespace std;
int n, sums[3001], memo[3001][3001];
bool known[3001][3001];
int best(int at, int most) {
    if (at == n) return 0;
    if (known[at][most]) return memo[at][most];
    int value = INT_MIN;
    for (int x = 1; x <= 2 * most && at + x <= n; x++)
        value = max(value, sums[at + x] - sums[at] - best(at + x, max(most, x)));
    known[at][most] = true;
    return memo[at][most] = value;
}
int main() {
    cin >> n;
    for (int i = 0, pile; i < n; i++) cin >> pile, sums[i + 1] = sums[i] + pile;
    cout << best(0, 1) << "\n";
}
