#include <bits/stdc++.h>
using namespace std;
unordered_map<string, int> memo;
int grundy(const string &heaps) {
    if (auto it = memo.find(heaps); it != memo.end()) return it->second;
    bitset<256> seen;
    for (size_t i = 0; i < heaps.size(); i++) {
        for (char part = 1; 2 * part < heaps[i]; part++) {
            string next = heaps;
            next[i] -= part, next += part;
            sort(next.begin(), next.end());
            seen[grundy(next)] = true;
        }
        if (i && heaps[i - 1] == heaps[i]) seen[grundy(string(heaps).erase(i - 1, 2))] = true;
    }
    int g = 0;
    while (seen[g]) g++;
    return memo[heaps] = g;
}
int main() {
    int n;
    cin >> n;
    cout << grundy(string(1, char(n))) << "\n";
}
