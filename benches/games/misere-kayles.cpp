#include <bits/stdc++.h>
using namespace std;
// A position is a string with a character for each row's length, in order.
unordered_map<string, bool> memo;
bool wins(const string &rows) {
    if (rows.empty()) return true;
    if (auto it = memo.find(rows); it != memo.end()) return it->second;
    for (size_t i = 0; i < rows.size(); i++) {
        if (i && rows[i] == rows[i - 1]) continue;
        for (int hit = 1; hit <= 2; hit++)
            for (int left = 0, right = rows[i] - hit; left <= right; left++, right--) {
                string after = rows;
                after.erase(i, 1);
                if (left) after += char(left);
                if (right) after += char(right);
                sort(after.begin(), after.end());
                if (!wins(after)) return memo[rows] = true;
            }
    }
    return memo[rows] = false;
}
int main() {
    int n;
    cin >> n;
    for (int row = 1; row <= n; row++) cout << (wins(string(1, row)) ? 'W' : 'L');
    cout << "\n";
}
