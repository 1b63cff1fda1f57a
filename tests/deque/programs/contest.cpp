#include <bits/stdc++.h>
#define int long long
#define pb push_back
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
typedef vector<int> vi;
using pii = pair<int, int>;

vi adj[4];
vector<bool> seen(100001);
deque<pii> window;

signed main() {
    ios::sync_with_stdio(false); cin.tie(nullptr);
    int n; cin >> n;
    vi a(n), least;
    rep(i, n) cin >> a[i];
    rep(i, n) {
        while (!window.empty() && window.back().first > a[i]) window.pop_back();
        window.emplace_back(a[i], i);
        if (window.front().second <= i - 3) window.pop_front();
        least.pb(window.front().first);
    }
    adj[0].pb(2), adj[2].pb(3);
    vector<vi> grid(2, vi(2, 0));
    grid[1][0] = 5;
    priority_queue<int, vi, greater<int>> heap;
    heap.push(1);
    queue<int> q;
    stack<char> s;
    for (q.push(0); !q.empty(); q.pop())
        for (int next : adj[q.front()]) q.push(next), seen[next] = true, s.push('a' + next);
    cerr << "debug\n";
    cout << least.back() << s.top() << endl;
}
