// Take 2i stones from one of two heaps, throw i away, and put i on the other heap; no move loses. Count the lost pairs
// of heaps up to n.
#include <bits/stdc++.h>
using namespace std;
char memo[4001][4001];  // 1: lost, 2: won
bool wins(int a, int b) {
    char &known = memo[a][b];
    if (known) return known == 2;
    bool win = false;
    for (int i = 1; 2 * i <= a && !win; i++) win = !wins(a - 2 * i, b + i);
    for (int i = 1; 2 * i <= b && !win; i++) win = !wins(a + i, b - 2 * i);
    known = 1 + win;
    return win;
}
int main() {
    int n, count = 0;
    cin >> n;
    for (int a = 0; a <= n; a++)
        for (int b = 0; b <= n; b++) count += !wins(a, b);
    cout << count << "\n";
}
