#include <bits/stdc++.h>
using namespace std;
int g[1000001];
int main() {
    int N, total = 0;
    cin >> N;
    for (int n = 1; n <= N; n++) {
        unsigned long long seen = 0;
        for (int d = 1; d * d <= n; d++)
            if (n % d == 0) {
                if (d < n) seen |= 1ull << g[n - d];
                if (1 < d && d * d < n) seen |= 1ull << g[n - n / d];
            }
        total ^= g[n] = __builtin_ctzll(~seen);
    }
    cout << total << "\n";
}
