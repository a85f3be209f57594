// Plays in the last pile that has a winning move, where the rules file's answer takes the first.
#include <iostream>
#include <vector>

int main() {
    int n, total = 0;
    std::cin >> n;
    std::vector<int> piles(n);
    for (int& pile : piles) {
        std::cin >> pile;
        total ^= pile % 4;
    }
    for (int i = n - 1; total != 0; i--) {
        int take = piles[i] % 4 - (piles[i] % 4 ^ total);
        if (take > 0) {
            std::cout << "First\n" << i + 1 << ' ' << take << '\n';
            return 0;
        }
    }
    std::cout << "Second\n";
}
