// format=algospot verdict=accepted
#include <iostream>
int main() {
    int cases, n, row[50], lead[53][53];
    for (std::cin >> cases; cases-- && std::cin >> n; std::cout << lead[0][n] << "\n") {
        memset(lead, 0, sizeof lead);
        for (int i = 0; i < n; i++) std::cin >> row[i];
        for (int size = 1; size <= n; size++)
            for (int i = 0, j = size; j <= n; i++, j++) {
                lead[i][j] = std::max(row[i] - lead[i + 1][j], row[j - 1] - lead[i][j - 1]);
                if (size > 1) lead[i][j] = std::max({lead[i][j], -lead[i + 2][j], -lead[i][j - 2]});
            }
    }
}
