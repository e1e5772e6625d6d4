// Numbers of about 104 bits, each the sum of two doubles (Dekker, 1971).
#pragma once

#include "oracle/math/format.hh"

namespace hip_cts::math::wide {

struct Wide {
  double high = 0;
  double low = 0;
};

// A product that the compiler may not fuse with a later sum.
HIP_CTS_PORTABLE double roundedProduct(double a, double b) {
#if defined(__clang__)
#pragma clang fp contract(off)
  return a * b;
#elif defined(__CUDA_ARCH__)
  return __dmul_rn(a, b);
#else
  return a * b;
#endif
}

HIP_CTS_PORTABLE Wide exactSum(double a, double b) {
  const double sum = a + b;
  const double fromB = sum - a;
  return {sum, (a - (sum - fromB)) + (b - fromB)};
}

// For |a| >= |b|.
HIP_CTS_PORTABLE Wide normalised(double a, double b) {
  const double sum = a + b;
  return {sum, b - (sum - a)};
}

HIP_CTS_PORTABLE Wide operator-(Wide a) { return {-a.high, -a.low}; }

HIP_CTS_PORTABLE Wide operator+(Wide a, Wide b) {
  const Wide sum = exactSum(a.high, b.high);
  return normalised(sum.high, sum.low + (a.low + b.low));
}

HIP_CTS_PORTABLE Wide operator-(Wide a, Wide b) { return a + -b; }

HIP_CTS_PORTABLE Wide operator*(Wide a, Wide b) {
  const double product = roundedProduct(a.high, b.high);
  const double rest = ::fma(a.high, b.high, -product);
  return normalised(product, ::fma(a.high, b.low, ::fma(a.low, b.high, rest)));
}

HIP_CTS_PORTABLE Wide operator/(Wide a, Wide b) {
  const double quotient = a.high / b.high;
  return normalised(quotient, (a - b * Wide{quotient}).high / b.high);
}

HIP_CTS_PORTABLE Wide squareRoot(Wide a) {
  const Wide root{::sqrt(a.high)};
  if (root.high == 0) return root;
  return normalised(root.high, (a - root * root).high / (2 * root.high));
}

// floor(log2 |value|), for subnormals too.
HIP_CTS_PORTABLE int binadeOf(double value) {
  return ::fabs(value) < 1 ? exponentOf(value * 0x1p64) - 64 : exponentOf(value);
}

HIP_CTS_PORTABLE Wide scaledBy(Wide a, int exponent) {
  return {scaled(a.high, exponent), scaled(a.low, exponent)};
}

// value * 2^exponent. The exponent stands apart so that subnormal results keep their fraction.
struct Scaled {
  Wide value;
  int exponent = 0;  // Up to 1600 in magnitude.
};

HIP_CTS_PORTABLE Exact locateScaled(const Format& format, Scaled number) {
  const double high = number.value.high;
  if (high == 0 || !isFinite(high)) return {high, 0};
  double below = ::fabs(high);
  double rest = isNegative(high) ? -number.value.low : number.value.low;
  if (rest < 0) {
    below = bitCast<double>(bitCast<uint64_t>(below) - 1);
    rest += ::fabs(high) - below;
  }
  const int binade = exponentOf(below) + number.exponent;
  const int ulp = clamped(binade, format.minExponent, format.maxExponent) - format.fractionBits;
  const double inUlps = scaled(below, number.exponent - ulp);
  const double whole = ::fmin(::floor(inUlps), powerOfTwo(format.fractionBits + 1) - 1);
  return {::copysign(scaled(whole, ulp), high),
          inUlps - whole + scaled(rest, number.exponent - ulp)};
}

}  // namespace hip_cts::math::wide
