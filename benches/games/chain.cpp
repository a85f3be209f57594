#include <bits/stdc++.h>
using namespace std;
int n;
string words[24];
vector<signed char> memo;
int grundy(int used, int last) {
    signed char &known = memo[size_t(used) * n + last];
    if (known) return known - 1;
    unsigned seen = 0;
    for (int i = 0; i < n; i++)
        if (!(used >> i & 1) && (!used || words[last].back() == words[i][0])) seen |= 1u << grundy(used | 1 << i, i);
    return (known = __builtin_ctz(~seen) + 1) - 1;
}
int main() {
    cin >> n;
    for (int i = 0; i < n; i++) cin >> words[i];
    memo.resize(size_t(n) << n);
    cout << grundy(0, 0) << "\n";
}
