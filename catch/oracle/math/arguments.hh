// The arguments of one call, and the ranges that they are drawn from.
#pragma once

#include "oracle/math/portable.hh"

namespace hip_cts::math {

inline constexpr int kMaxArity = 4;

// Those that a function lacks are 0. Integers travel as doubles too.
struct Arguments {
  double x = 0, y = 0, z = 0, w = 0;
  HIP_CTS_PORTABLE double operator[](int k) const {
    return k == 0 ? x : k == 1 ? y : k == 2 ? z : w;
  }
};

// C lets either zero be the larger, so rows and references of fmax and fmin drop the sign.
HIP_CTS_PORTABLE double unsignedIfTied(double x, double y, double result) {
  return x == 0 && y == 0 && result == 0 && isNegative(x) != isNegative(y) ? 0 : result;
}

// Closed.
struct Interval {
  double low = -kInfinity;
  double high = kInfinity;
  HIP_CTS_PORTABLE bool contains(double value) const { return low <= value && value <= high; }
};

enum class Type { Absent, Real, Int, Long };

// Where an argument usually lies. Inputs go beyond it too.
struct Domain {
  constexpr Domain() = default;
  constexpr Domain(double low, double high, Type type = Type::Real)
      : range{low, high}, type(type) {}
  Interval range{0, 0};
  Type type = Type::Absent;
};

struct Domains {
  Domain x{}, y{}, z{}, w{};
  HIP_CTS_PORTABLE const Domain& operator[](int k) const {
    return k == 0 ? x : k == 1 ? y : k == 2 ? z : w;
  }
  HIP_CTS_PORTABLE int arity() const {
    int count = 0;
    while (count < kMaxArity && (*this)[count].type != Type::Absent) ++count;
    return count;
  }
};

}  // namespace hip_cts::math
