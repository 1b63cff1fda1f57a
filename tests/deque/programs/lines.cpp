#include <deque>
int square(int x) { return x * x; }
for (int i = 1; i <= 3; i++) d.push_back(square(i));
d[0] = 5;
auto e = d;
e.pop_front();
while (true) d.pop_back(); // one too many
