// Times an insert into a real std::deque against one into a real std::vector.
//
// Usage:  deque_insert int|string N
// Output: deque time / vector time for an insert at the front, at a random place and in the middle.
//
// Each insert is followed by a pop_back, which is cheap in both, so the size stays at N.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <random>
#include <string>
#include <vector>

namespace {

constexpr int kRounds = 15;
constexpr std::size_t kElementsPassedInARound = 10'000'000;

enum class Place { kFront, kRandom, kMiddle };

std::vector<std::size_t> indices(Place place, std::size_t n) {
  std::mt19937 random(1);
  std::vector<std::size_t> result(std::max<std::size_t>(200, kElementsPassedInARound / n));
  for (std::size_t& index : result) {
    index = place == Place::kFront ? 0 : place == Place::kMiddle ? n / 2 : random() % (n + 1);
  }
  return result;
}

template <class Container, class T>
double seconds(Container& items, const std::vector<std::size_t>& places, const T& value) {
  const auto start = std::chrono::steady_clock::now();
  for (std::size_t index : places) {
    items.insert(items.begin() + index, value);
    asm volatile("" : : "r"(&items.front()) : "memory");  // The insert must really happen.
    items.pop_back();
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The two take turns, and the best time of each counts, since noise only ever adds time.
template <class T>
double ratio(Place place, std::size_t n, const T& value) {
  const std::vector<std::size_t> places = indices(place, n);
  std::deque<T> deque(n, value);
  std::vector<T> vector(n, value);
  double deque_best = 1e9, vector_best = 1e9;
  for (int round = 0; round < kRounds; ++round) {
    deque_best = std::min(deque_best, seconds(deque, places, value));
    vector_best = std::min(vector_best, seconds(vector, places, value));
  }
  return deque_best / vector_best;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string element = argc == 3 ? argv[1] : "";
  const long n = argc == 3 ? std::atol(argv[2]) : 0;
  if ((element != "int" && element != "string") || n < 1) {
    std::fputs("usage: deque_insert int|string N\n", stderr);
    return 2;
  }
  for (Place place : {Place::kFront, Place::kRandom, Place::kMiddle}) {
    std::printf("%g\n", element == "int" ? ratio(place, n, 7) : ratio(place, n, std::string("seven")));
  }
}
