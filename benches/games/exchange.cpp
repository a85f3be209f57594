#include <bits/stdc++.h>
using namespace std;
// The hands are bit masks. The memo's index has a ternary digit for each card: on the table, mine or theirs.
int total, card[15], ternary[1 << 15];
vector<signed char> memo;
bool wins(int mine, int theirs) {
    signed char &known = memo[ternary[mine] + 2 * ternary[theirs]];
    if (known >= 0) return known;
    for (int i = 0; i < total; i++) {
        if (!(mine >> i & 1)) continue;
        int hand = mine ^ 1 << i;
        for (int j = 0; j < total; j++)
            if (!((mine | theirs) >> j & 1) && card[j] < card[i] && !wins(theirs, hand | 1 << j)) return known = true;
        if (!wins(theirs, hand)) return known = true;
    }
    return known = false;
}
int main() {
    for (int mask = 1; mask < 1 << 15; mask++) ternary[mask] = ternary[mask / 2] * 3 + mask % 2;
    int cases;
    cin >> cases;
    while (cases--) {
        int n, m, k;
        cin >> n >> m >> k;
        total = n + m + k;
        for (int i = 0; i < total; i++) cin >> card[i];
        sort(card, card + n), sort(card + n, card + n + m), sort(card + n + m, card + total);
        memo.assign(2 * ternary[(1 << total) - 1] + 1, -1);
        puts(wins((1 << n) - 1, ((1 << m) - 1) << n) ? "first" : "second");
    }
}
