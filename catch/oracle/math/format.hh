// Binary floating-point formats, and rounding into them. A double holds any value of any of them,
// so values travel as doubles.
#pragma once

#include <string>

#include "oracle/math/portable.hh"

namespace hip_cts::math {

enum class Encoding {
  Ieee,
  Finite,              // No infinity; all ones is NaN.
  FiniteUnsignedZero,  // No infinity; the pattern of -0 is NaN.
};

struct Format {
  const char* name;
  int bits;
  int fractionBits;
  int minExponent;  // Of the smallest normal value.
  int maxExponent;  // Of the largest finite value.
  double max;
  Encoding encoding = Encoding::Ieee;
};

inline constexpr Format kDouble{"double", 64, 52, -1022, 1023, 0x1.fffffffffffffp1023};
inline constexpr Format kFloat{"float", 32, 23, -126, 127, 0x1.fffffep127};
inline constexpr Format kHalf{"half", 16, 10, -14, 15, 65504};
inline constexpr Format kBfloat16{"bfloat16", 16, 7, -126, 127, 0x1.fep127};
// OCP 8-bit Floating Point Specification 1.0, and AMD's "fnuz" variants.
inline constexpr Format kE4m3{"e4m3", 8, 3, -6, 8, 448, Encoding::Finite};
inline constexpr Format kE5m2{"e5m2", 8, 2, -14, 15, 57344};
inline constexpr Format kE4m3Fnuz{"e4m3_fnuz", 8, 3, -7, 7, 240, Encoding::FiniteUnsignedZero};
inline constexpr Format kE5m2Fnuz{"e5m2_fnuz", 8, 2, -15, 15, 57344, Encoding::FiniteUnsignedZero};

enum class Rounding { NearestEven, TowardZero, Up, Down };

HIP_CTS_PORTABLE double minNormal(const Format& format) { return powerOfTwo(format.minExponent); }

HIP_CTS_PORTABLE double minSubnormal(const Format& format) {
  return scaled(1, format.minExponent - format.fractionBits);
}

// log2 of the spacing of the format's values around `value`.
HIP_CTS_PORTABLE int ulpExponent(const Format& format, double value) {
  return clamped(exponentOf(value), format.minExponent, format.maxExponent) - format.fractionBits;
}

// How many steps from zero a value of the format is, with its sign. Infinity follows the maximum.
HIP_CTS_PORTABLE int64_t ordinal(const Format& format, double value) {
  const double magnitude = ::fmin(::fabs(value), format.max);
  const int ulp = ulpExponent(format, magnitude);
  const int64_t binade = ulp + format.fractionBits - format.minExponent;
  const int64_t steps = (binade << format.fractionBits) +
                        static_cast<int64_t>(scaled(magnitude, -ulp)) + (isFinite(value) ? 0 : 1);
  return isNegative(value) ? -steps : steps;
}

// The inverse of ordinal(). Beyond the largest finite value it gives infinity.
double fromOrdinal(const Format& format, int64_t steps);

// Where a real number lies among the values of a format: all that rounding or judging needs.
struct Exact {
  double truncated;  // Rounded toward zero. Infinite or NaN only if the number itself is.
  double fraction;   // The rest of its magnitude, in ULPs. Reaches 1 only beyond the range.
};

HIP_CTS_PORTABLE Exact locate(const Format& format, double value) {
  if (!isFinite(value)) return {value, 0};
  const int ulp = ulpExponent(format, value);
  const double magnitude = ::fabs(value);
  const double truncated = ::fmin(scaled(::floor(scaled(magnitude, -ulp)), ulp), format.max);
  return {::copysign(truncated, value), scaled(magnitude - truncated, -ulp)};
}

// IEEE 754 rounding. Overflow gives infinity even in a format that cannot encode it.
HIP_CTS_PORTABLE double rounded(const Format& format, Exact exact,
                                Rounding rounding = Rounding::NearestEven) {
  if (exact.fraction == 0) return exact.truncated;
  const int ulp = ulpExponent(format, exact.truncated);
  const double magnitude = ::fabs(exact.truncated);
  bool away = rounding == (isNegative(exact.truncated) ? Rounding::Down : Rounding::Up);
  if (rounding == Rounding::NearestEven) {
    away = exact.fraction == 0.5 ? (ordinal(format, magnitude) & 1) != 0 : exact.fraction > 0.5;
  }
  if (!away) return exact.truncated;
  return ::copysign(magnitude == format.max ? kInfinity : magnitude + scaled(1, ulp),
                    exact.truncated);
}

HIP_CTS_PORTABLE double rounded(const Format& format, double value,
                                Rounding rounding = Rounding::NearestEven) {
  return rounded(format, locate(format, value), rounding);
}

// The value of a bit pattern. Every NaN becomes a quiet one with the pattern's sign.
double decode(const Format& format, uint64_t bits);

// The bit pattern of a value of the format. An infinity that it lacks becomes NaN, and a -0 that
// it lacks becomes 0.
uint64_t encode(const Format& format, double value);

// Equal with the same sign, or both NaN.
HIP_CTS_PORTABLE bool identical(double a, double b) {
  return bitCast<uint64_t>(a) == bitCast<uint64_t>(b) || (isNan(a) && isNan(b));
}

// As printf's %a.
std::string hexFloat(double value);

}  // namespace hip_cts::math
