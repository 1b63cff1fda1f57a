// format=algospot verdict=compile-error
#include <iostream>
#include <vector>
using namespace std;
int value(vector<int>& b) {
    int n = b.size();
    vector<vector<int>> d(n + 2, vector<int>(n + 2));
    for (int len = 1; len <= n; len++)
        for (int s = 0, e = len; e <= n; s++, e++) {
            d[s][e] = max(b[s] - d[s + 1][e], b[e - 1] - d[s][e - 1]);
            if (len > 1) d[s][e] = max(d[s][e], -min(d[s + 2][e], d[s][e - 2]));
        }
    return d[0][n];
}
void numbergame() {
    int c, n;
    for (cin >> c; c--;) {
        cin >> n;
        vector<int> b(n);
        for (int& v : b) cin >> v;
        cout << value(b) << endl;
    }
}
