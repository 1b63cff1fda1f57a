// format=cses verdict=too-slow
#include <iostream>
int main() {
    volatile int n = 1;
    while (n > 0) {}
}
