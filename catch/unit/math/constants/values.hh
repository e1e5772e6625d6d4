// The vocabulary in which the lists of constants state their values, in MPFR arithmetic.
#pragma once

#include <type_traits>

#include "oracle/math/real.hh"

namespace hip_cts::constants {

using math::kInfinity;
using math::kNan;
using math::Real;

inline Real pi() { return Real::of(mpfr_const_pi); }
inline Real ln(const Real& x) { return log(x); }
inline Real root(const Real& x) { return sqrt(x); }
inline Real twoTo(const Real& exponent) { return Real::of(mpfr_exp2, exponent); }
inline Real floorOf(const Real& x) { return Real::of(mpfr_rint_floor, x); }
inline Real ceilingOf(const Real& x) { return Real::of(mpfr_rint_ceil, x); }

template <typename T>
const math::Format& formatOf() {
  return sizeof(T) == sizeof(float) ? math::kFloat : math::kDouble;
}

// What rounding to T leaves out.
template <typename T>
Real restOf(const Real& x) {
  return x - math::rounded(formatOf<T>(), x);
}

template <typename T>
Real valueBitsOf() {
  return 8 * sizeof(T) - (std::is_signed_v<T> ? 1 : 0);
}

template <typename T>
Real lowestOf() {
  return std::is_signed_v<T> ? -twoTo(valueBitsOf<T>()) : 0;
}

template <typename T>
Real highestOf() {
  return twoTo(valueBitsOf<T>()) - 1;
}

// The formulas of C's model of a floating type, 5.2.4.2.2.
template <typename T>
struct Model {
  static Real digits() { return formatOf<T>().fractionBits + 1; }
  static Real minExponent() { return formatOf<T>().minExponent + 1; }
  static Real maxExponent() { return formatOf<T>().maxExponent + 1; }
  static Real epsilon() { return twoTo(1 - digits()); }
  static Real min() { return twoTo(minExponent() - 1); }
  static Real trueMin() { return min() * epsilon(); }
  static Real max() { return (1 - twoTo(-digits())) * twoTo(maxExponent()); }
  static Real digits10() { return floorOf((digits() - 1) * ln(2) / ln(10)); }
  static Real maxDigits10() { return ceilingOf(1 + digits() * ln(2) / ln(10)); }
  static Real minExponent10() { return ceilingOf(ln(min()) / ln(10)); }
  static Real maxExponent10() { return floorOf(ln(max()) / ln(10)); }
};

}  // namespace hip_cts::constants
