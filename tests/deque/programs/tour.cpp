// Every way to change a container, as a tutorial shows them.
#include <algorithm>
#include <deque>
#include <iostream>
#include <iterator>
#include <numeric>
#include <vector>

template <class Container> void print(const char* name, Container all) {
    std::cout << name;
    for (const auto& each : all) std::cout << ' ' << each;
    std::cout << '\n';
}

int main() {
    std::deque<int> d = {7, 5, 16, 8}, other(3, -1);
    std::vector<short> v(4);
    d.push_front(13);
    d.emplace_back(25);
    d.emplace(d.begin() + 2, 0);
    d.insert(d.begin() + 1, 2, 9);
    d.insert(d.begin(), {1, 2});
    d.erase(d.begin() + 4, d.begin() + 6);
    d[0] = 40;
    d.at(1) += 2;
    std::swap(d.front(), d.back());
    std::sort(d.begin(), d.end());
    d.erase(std::remove_if(d.begin(), d.end(), [](int x) { return x % 8 == 0; }), d.end());
    for (auto it = d.begin(); it != d.end();)
        it = *it == 9 ? d.erase(it) : it + 1;
    for (int& each : d) each *= 2;
    std::iota(v.begin(), v.end(), -2);
    v.reserve(20);
    int more[] = {3, 4};
    std::copy(more, more + 2, std::back_inserter(v));
    v.resize(5);
    v.shrink_to_fit();
    other.swap(d);
    d.assign(v.begin(), v.end());
    d.resize(7, 6);
    std::deque<int> copy(d), moved = std::move(copy);
    copy = {1};
    print("d", d), print("other", other), print("v", v), print("copy", copy), print("moved", moved);
}
