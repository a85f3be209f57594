// Chopsticks with n fingers a hand: add one of your live hands to a live enemy hand, modulo n, and a hand at 0 is dead.
// Or halve an even hand to revive your dead one. No move loses, and endless play is a draw. Count the wins, losses and
// draws among the starts with four live hands.
#include <bits/stdc++.h>
using namespace std;
int n;
int id(int a, int b, int c, int d) { return ((a * n + b) * n + c) * n + d; }
int main() {
    cin >> n;
    int size = n * n * n * n;
    vector<vector<int>> before(size);
    vector<char> left(size), result(size);  // 0: draw, 1: win, 2: loss
    vector<int> queue;
    for (int a = 0; a < n; a++)
        for (int b = 0; b < n; b++)
            for (int c = 0; c < n; c++)
                for (int d = 0; d < n; d++) {
                    int from = id(a, b, c, d);
                    auto add = [&](int to) { before[to].push_back(from), left[from]++; };
                    for (int hand : {a, b}) {
                        if (hand && c) add(id((c + hand) % n, d, a, b));
                        if (hand && d) add(id(c, (d + hand) % n, a, b));
                    }
                    if (!a != !b && (a + b) % 2 == 0) add(id(c, d, (a + b) / 2, (a + b) / 2));
                    if (!left[from]) result[from] = 2, queue.push_back(from);
                }
    for (size_t i = 0; i < queue.size(); i++)
        for (int from : before[queue[i]]) {
            if (result[from]) continue;
            if (result[queue[i]] == 2) result[from] = 1, queue.push_back(from);
            else if (!--left[from]) result[from] = 2, queue.push_back(from);
        }
    int counts[3] = {};
    for (int a = 1; a < n; a++)
        for (int b = 1; b < n; b++)
            for (int c = 1; c < n; c++)
                for (int d = 1; d < n; d++) counts[result[id(a, b, c, d)]]++;
    cout << counts[1] << " " << counts[2] << " " << counts[0] << "\n";
}
