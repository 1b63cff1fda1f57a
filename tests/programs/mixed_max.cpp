// format=cses verdict=compile-error line=6
#include <bits/stdc++.h>
using namespace std;
int main() {
    long long best = 0;
    cout << max(best, 0);
}
