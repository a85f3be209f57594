// Coins lie on distinct cells of a strip. Move one to any free cell to its left; whoever makes the last move loses.
// A position is the bit mask of the coins. For each start, who wins.
#include <bits/stdc++.h>
using namespace std;
using u64 = uint64_t;
unordered_map<u64, bool> memo;
bool wins(u64 coins) {
    if (auto it = memo.find(coins); it != memo.end()) return it->second;
    bool stuck = true;
    for (u64 rest = coins; rest; rest &= rest - 1) {
        u64 from = rest & -rest;
        for (u64 cells = ~coins & (from - 1); cells; cells &= cells - 1) {
            stuck = false;
            if (!wins(coins ^ from ^ (cells & -cells))) return memo[coins] = true;
        }
    }
    return memo[coins] = stuck;
}
int main() {
    int cases;
    cin >> cases;
    for (int n, cell; cases--;) {
        u64 coins = 0;
        for (cin >> n; n--; coins |= 1ull << cell) cin >> cell;
        puts(wins(coins) ? "first" : "second");
    }
}
