// format=cses verdict=wrong-answer
#include <cstdio>
int main() {
    freopen("input.txt", "r", stdin);
    long long n = 0, a = 5;
    scanf("%lld %lld", &n, &a);
    printf("%lld", a);
}
