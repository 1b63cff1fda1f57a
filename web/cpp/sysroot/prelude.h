// Comes before every program.
#pragma once
#include <sys/types.h> // With GCC, any standard header brings uint and its kin.

// See pylib/grading/cpp/portable.py.
template <class Size> constexpr Size __wide(Size size) { return size; }
constexpr unsigned long long __wide(unsigned long size) { return size; }
typedef unsigned long long __wide_size_t;
namespace std {
using ::__wide_size_t;
}
