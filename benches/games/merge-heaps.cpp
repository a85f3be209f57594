// Take one stone from a heap, or merge two heaps; no move loses. The position is the sorted heaps. The Grundy value.
#include <bits/stdc++.h>
using namespace std;
map<vector<int>, int> memo;
int grundy(vector<int> heaps) {
    sort(heaps.begin(), heaps.end());
    if (auto it = memo.find(heaps); it != memo.end()) return it->second;
    uint64_t seen = 0;
    for (size_t i = 0; i < heaps.size(); i++) {
        vector<int> next = heaps;
        if (!--next[i]) next.erase(next.begin() + i);
        seen |= 1ull << grundy(move(next));
        for (size_t j = i + 1; j < heaps.size(); j++) {
            next = heaps;
            next[i] += next[j];
            next.erase(next.begin() + j);
            seen |= 1ull << grundy(move(next));
        }
    }
    return memo[heaps] = __builtin_ctzll(~seen);
}
int main() {
    int n;
    cin >> n;
    vector<int> heaps(n);
    for (int &heap : heaps) cin >> heap;
    cout << grundy(heaps) << "\n";
}
