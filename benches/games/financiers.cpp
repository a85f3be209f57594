#include <bits/stdc++.h>
using namespace std;
// The memo is for the left player's turns. By then the right player has taken `extra` papers more, which is under 90,
// as is the last move.
int n, prefix[4001], memo[2100][90][90];
bool known[2100][90][90];
int left_moves(int l, int r, int last);
int right_moves(int l, int r, int last) {
    if (last > r - l) return 0;
    int best = INT_MIN;
    for (int k = last; k <= min(last + 1, r - l); k++) best = max(best, prefix[r] - prefix[r - k] - left_moves(l, r - k, k));
    return best;
}
int left_moves(int l, int r, int last) {
    if (last > r - l) return 0;
    int extra = n - r - l;
    if (known[l][extra][last]) return memo[l][extra][last];
    int best = INT_MIN;
    for (int k = last; k <= min(last + 1, r - l); k++) best = max(best, prefix[l + k] - prefix[l] - right_moves(l + k, r, k));
    known[l][extra][last] = true;
    return memo[l][extra][last] = best;
}
int main() {
    cin >> n;
    for (int i = 1; i <= n; i++) cin >> prefix[i], prefix[i] += prefix[i - 1];
    cout << left_moves(0, n, 1) << "\n";
}
