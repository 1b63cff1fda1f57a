// format=cses verdict=crashed line=6
#include <bits/stdc++.h>
int main() {
    long long n, a;
    std::cin >> n >> a;
    assert(n > 1);
}
