// Take a prime number of stones from a heap; no move loses. Who wins, and in how many moves, if the winner hurries and
// the loser delays.
#include <bits/stdc++.h>
using namespace std;
bool win[200001];
int length[200001];
int main() {
    int n;
    cin >> n;
    vector<int> primes;
    for (int p = 2; p <= n; p++) {
        bool prime = true;
        for (int d = 2; d * d <= p && prime; d++) prime = p % d;
        if (prime) primes.push_back(p);
    }
    for (int i = 2; i <= n; i++) {
        int fastest = INT_MAX, slowest = 0;
        for (int p : primes) {
            if (p > i) break;
            if (win[i - p]) slowest = max(slowest, length[i - p]);
            else fastest = min(fastest, length[i - p]);
        }
        win[i] = fastest < INT_MAX;
        length[i] = 1 + (win[i] ? fastest : slowest);
    }
    cout << (win[n] ? "win " : "loss ") << length[n] << "\n";
}
