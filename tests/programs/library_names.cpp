// format=algospot verdict=accepted
#include <cstdio>
#include <cstdlib>
#include <memory.h>
using namespace std;
int array[50], count, found, data[52][52];
int max(int a, int b) { return a > b ? a : b; }
int main() {
    scanf("%d", &count);
    while (count--) {
        int n;
        scanf("%d", &n);
        for (register int i = 0; i < n; i++) scanf("%d", &array[i]);
        memset(data, 0, sizeof(data));
        for (int size = 1; size <= n; size++)
            for (int s = 0, e = size; e <= n; s++, e++) {
                data[s][e] = max(array[s] - data[s + 1][e], array[e - 1] - data[s][e - 1]);
                if (size > 1) data[s][e] = max(data[s][e], max(-data[s + 2][e], -data[s][e - 2]));
            }
        printf("%d\n", data[0][n]);
    }
    system("pause");
}
