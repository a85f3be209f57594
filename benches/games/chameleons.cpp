// There are beads of three colours. Trade i beads each of two colours for i of the third, where i is at most k; no move
// loses. The Grundy value.
#include <bits/stdc++.h>
using namespace std;
char memo[501][501][501];  // the Grundy value + 1
int k;
int grundy(int a, int b, int c) {
    char &known = memo[a][b][c];
    if (known) return known - 1;
    uint64_t seen = 0;
    for (int i = 1; i <= k; i++) {
        if (a >= i && b >= i) seen |= 1ull << grundy(a - i, b - i, c + i);
        if (a >= i && c >= i) seen |= 1ull << grundy(a - i, b + i, c - i);
        if (b >= i && c >= i) seen |= 1ull << grundy(a + i, b - i, c - i);
    }
    known = __builtin_ctzll(~seen) + 1;
    return known - 1;
}
int main() {
    int a, b, c;
    cin >> a >> b >> c >> k;
    cout << grundy(a, b, c) << "\n";
}
