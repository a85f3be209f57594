#include <bits/stdc++.h>
using namespace std;
int grundy[1001][1001], seen[4096];
int main() {
    int n, end, stamp = 0;
    cin >> n >> end;
    vector<pair<int, int>> intervals(n);
    for (auto &[l, r] : intervals) cin >> l >> r;
    for (int lo = end - 1; lo >= 0; lo--)
        for (int hi = lo + 1; hi <= end; hi++) {
            stamp++;
            for (auto [l, r] : intervals)
                if (lo <= l && r <= hi) seen[grundy[lo][l] ^ grundy[r][hi]] = stamp;
            while (seen[grundy[lo][hi]] == stamp) grundy[lo][hi]++;
        }
    cout << grundy[0][end] << "\n";
}
