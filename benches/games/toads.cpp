// Toads and Frogs on a strip: a toad T goes right and a frog F left, by a step to a free cell or a hop over one enemy.
// No move loses. Who wins if the toads move first.
#include <bits/stdc++.h>
using namespace std;
unordered_map<string, bool> memo[2];
string s;
bool wins(int player) {
    if (auto it = memo[player].find(s); it != memo[player].end()) return it->second;
    int n = s.size(), d = player ? -1 : 1;
    bool win = false;
    for (int i = 0; i < n && !win; i++) {
        if (s[i] != "TF"[player]) continue;
        int j = i + d;
        if (j >= 0 && j < n && s[j] == "FT"[player]) j += d;
        if (j < 0 || j >= n || s[j] != '.') continue;
        swap(s[i], s[j]);
        win = !wins(!player);
        swap(s[i], s[j]);
    }
    return memo[player][s] = win;
}
int main() {
    cin >> s;
    puts(wins(0) ? "first" : "second");
}
