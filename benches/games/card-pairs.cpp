#include <bits/stdc++.h>
using namespace std;
int n, front[24], back[24];
vector<signed char> memo;
bool wins(int mask) {
    if (memo[mask] >= 0) return memo[mask];
    for (int i = 0; i < n; i++) {
        if (!(mask >> i & 1)) continue;
        for (int j = i + 1; j < n; j++)
            if (mask >> j & 1 && (front[i] == front[j] || back[i] == back[j]) && !wins(mask ^ 1 << i ^ 1 << j))
                return memo[mask] = true;
    }
    return memo[mask] = false;
}
int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        cin >> n;
        for (int i = 0; i < n; i++) cin >> front[i] >> back[i];
        memo.assign(1 << n, -1);
        puts(wins((1 << n) - 1) ? "first" : "second");
    }
}
