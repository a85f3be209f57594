#include <bits/stdc++.h>
using namespace std;
const int DAY = 24 * 60;
struct Ferry { int port, minutes, opens, hours; };
vector<Ferry> arriving[3000];
int value[3000][DAY], untried[3000][DAY];
int main() {
    int n, m, seed, won = 0, lost = 0;
    cin >> n >> m >> seed;
    minstd_rand draw(seed);
    while (m--) {
        int port = draw() % n, to = draw() % n, minutes = 5 + draw() % 120, opens = draw() % DAY, hours = 8 + draw() % 16;
        arriving[to].push_back({port, minutes, opens, hours});
        for (int i = 0; i < 60 * hours; i++) untried[port][(opens + i) % DAY]++;
    }
    queue<pair<int, int>> decided;
    for (int port = 0; port < n; port++)
        for (int time = 0; time < DAY; time++)
            if (!untried[port][time]) value[port][time] = -1, decided.push({port, time});
    for (; !decided.empty(); decided.pop()) {
        auto [to, arrival] = decided.front();
        int result = value[to][arrival];
        (result > 0 ? won : lost)++;
        for (auto [port, minutes, opens, hours] : arriving[to]) {
            int time = (arrival - minutes + DAY) % DAY;
            if ((time - opens + DAY) % DAY >= 60 * hours || value[port][time]) continue;
            if (result < 0 || !--untried[port][time]) value[port][time] = -result, decided.push({port, time});
        }
    }
    cout << won << " " << lost << " " << n * DAY - won - lost << "\n";
}
