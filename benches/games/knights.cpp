#include <bits/stdc++.h>
using namespace std;
int n, counts[5];
signed char memo[3000][3000];
int grundy(int x, int y) {
    if (memo[x][y]) return memo[x][y] - 1;
    int seen = 0;
    for (auto [a, b] : {pair{x - 2, y + 1}, {x - 2, y - 1}, {x - 1, y - 2}, {x + 1, y - 2}})
        if (0 <= a && a < n && 0 <= b && b < n) seen |= 1 << grundy(a, b);
    return (memo[x][y] = __builtin_ctz(~seen) + 1) - 1;
}
int main() {
    cin >> n;
    for (int a = 0; a < n; a++)
        for (int b = 0; b < n; b++) counts[grundy(a, b)]++;
    for (int count : counts) cout << count << " ";
}
