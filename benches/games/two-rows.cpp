#include <bits/stdc++.h>
using namespace std;
int n, a[65], b[65], memo[65][65][65][65];
bool known[65][65][65][65];
int best(int i, int j, int k, int l) {
    if (i == j && k == l) return 0;
    if (known[i][j][k][l]) return memo[i][j][k][l];
    int value = INT_MIN;
    if (i < j) value = max({value, a[i] - best(i + 1, j, k, l), a[j - 1] - best(i, j - 1, k, l)});
    if (k < l) value = max({value, b[k] - best(i, j, k + 1, l), b[l - 1] - best(i, j, k, l - 1)});
    known[i][j][k][l] = true;
    return memo[i][j][k][l] = value;
}
int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> a[i];
    for (int i = 0; i < n; i++) cin >> b[i];
    cout << best(0, n, 0, n) << "\n";
}
