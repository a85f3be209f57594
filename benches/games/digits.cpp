// Subtract from a number its greatest digit, or its least digit that is not 0; no move loses. Count the winning numbers
// from 1 to n.
#include <bits/stdc++.h>
using namespace std;
bool win[20000001];
int main() {
    int n, count = 0;
    cin >> n;
    for (int i = 1; i <= n; i++) {
        int least = 9, most = 0;
        for (int rest = i; rest; rest /= 10)
            if (int d = rest % 10) least = min(least, d), most = max(most, d);
        count += win[i] = !win[i - most] || !win[i - least];
    }
    cout << count << "\n";
}
