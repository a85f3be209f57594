// Node Kayles: remove a vertex of a graph with all its neighbours; no move loses. A position is the bit mask of the
// vertices left. The Grundy value.
#include <bits/stdc++.h>
using namespace std;
using u64 = uint64_t;
u64 near[60];
unordered_map<u64, int> memo;
int grundy(u64 left) {
    if (auto it = memo.find(left); it != memo.end()) return it->second;
    u64 seen = 0;
    for (u64 rest = left; rest; rest &= rest - 1) seen |= 1ull << grundy(left & ~near[__builtin_ctzll(rest)]);
    return memo[left] = __builtin_ctzll(~seen);
}
int main() {
    int n, m;
    cin >> n >> m;
    for (int v = 0; v < n; v++) near[v] = 1ull << v;
    for (int a, b; m--;) {
        cin >> a >> b;
        near[a - 1] |= 1ull << (b - 1), near[b - 1] |= 1ull << (a - 1);
    }
    cout << grundy((1ull << n) - 1) << "\n";
}
