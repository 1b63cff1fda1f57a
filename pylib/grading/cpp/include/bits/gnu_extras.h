// Two inner functions of GCC's library that contest programs call.
#pragma once
#include <numeric>

namespace std {
template <class Number> constexpr Number __gnu_gcd(Number a, Number b) {
  return b == 0 ? a : __gnu_gcd<Number>(b, a % b);
}
constexpr int __lg(unsigned long long number) { return 63 - __builtin_clzll(number); }
} // namespace std

// libc++ has a __gcd of its own, for unsigned numbers only.
#define __gcd __gnu_gcd
