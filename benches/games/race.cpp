#include <bits/stdc++.h>
using namespace std;
int n;
double memo[2000][2000];
bool known[2000][2000];
double wins(int mine, int theirs) {
    if (known[mine][theirs]) return memo[mine][theirs];
    auto after = [&](int roll) { return mine + roll >= n ? 1 : 1 - wins(theirs, mine + roll); };
    double one = 0, two = 0;
    for (int roll = 1; roll <= 6; roll++) one += after(roll) / 6;
    for (int a = 1; a <= 4; a++)
        for (int b = 1; b <= 4; b++) two += after(a != b ? a + b : 1) / 16;
    known[mine][theirs] = true;
    return memo[mine][theirs] = max(one, two);
}
int main() {
    cin >> n;
    printf("%.6f\n", wins(0, 0));
}
