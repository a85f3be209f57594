#include <bits/stdc++.h>
using namespace std;
vector<pair<int, int>> out[1001];
signed char memo[1001][1001][26];
bool wins(int mine, int theirs, int last) {
    signed char &known = memo[mine][theirs][last];
    if (known) return known > 0;
    for (auto [to, weight] : out[mine])
        if (weight >= last && !wins(theirs, to, weight)) return known = 1;
    known = -1;
    return false;
}
int main() {
    int n, m, count = 0;
    cin >> n >> m;
    for (int a, b, w; m--;) cin >> a >> b >> w, out[a].push_back({b, w});
    for (int a = 1; a <= n; a++)
        for (int b = 1; b <= n; b++)
            for (int c = 0; c < 26; c++) count += wins(a, b, c);
    cout << count << "\n";
}
