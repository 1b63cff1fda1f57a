// format=atcoder verdict=crashed line=9
#include <iostream>
#include <vector>
int main() {
    int n;
    std::cin >> n;
    std::vector<long long> a(n);
    for (int i = 1; i <= n; i++)
        std::cin >> a.at(i);
    std::cout << a[1];
}
