// format=atcoder verdict=wrong-answer
#include <iostream>
int main() {
    long long n, a;
    std::cout << "n: ";
    std::cin >> n >> a;
    std::cout << a;
}
