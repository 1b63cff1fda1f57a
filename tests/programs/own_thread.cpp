// format=atcoder verdict=undecided
#include <bits/stdc++.h>
#include <thread>
long long row[3000], lead[3001];
void solve() {
    int n;
    std::cin >> n;
    for (int i = 0; i < n; i++) std::cin >> row[i];
    for (int gap = 0; gap < n; gap++)
        for (int i = 0; i + gap < n; i++) lead[i] = std::max(row[i] - lead[i + 1], row[i + gap] - lead[i]);
    std::cout << lead[0];
}
int main() { std::thread(solve).join(); }
