// format=cses verdict=compile-error line=4
#include <iostream>
int main() {
    long n = 0; /* 개수 */ std::cin >> n
}
