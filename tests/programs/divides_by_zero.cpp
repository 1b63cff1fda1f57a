// format=atcoder verdict=crashed line=6
#include <iostream>
int main() {
    long long n, a;
    std::cin >> n >> a;
    std::cout << a / (n / 2);
}
