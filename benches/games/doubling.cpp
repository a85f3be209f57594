#include <bits/stdc++.h>
using namespace std;
bool win[5001][5001];
int main() {
    int n, count = 0;
    cin >> n;
    for (int heap = 0; heap <= n; heap++)
        for (int limit = 0; limit <= heap; limit++) {
            for (int take = 1; take <= limit && !win[heap][limit]; take++)
                win[heap][limit] = !win[heap - take][min(2 * take, heap - take)];
            count += !win[heap][limit];
        }
    cout << count << "\n";
}
