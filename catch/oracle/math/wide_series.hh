// The exponential, the logarithm and the sine to about 70 bits. They are plain series, and share
// nothing with the functions under test.
#pragma once

#include "oracle/math/double_double.hh"

namespace hip_cts::math::wide {

inline constexpr int kExpTerms = 18;  // Enough for |x| < 0.35.
inline constexpr int kSinTerms = 11;  // For |x| < 0.79.
inline constexpr int kLogTerms = 16;  // For |x| < 0.18.

struct Constants {
  Wide pi, ln2, ln10;
  Wide inverseFactorial[2 * kSinTerms];
  Wide inverseOdd[kLogTerms];
  uint64_t twoOverPi[20];  // The first word is its integer part, 0.
};

Constants computeConstants();

// The sum of coefficients[stride * k] * x^k.
HIP_CTS_PORTABLE Wide series(const Wide* coefficients, int stride, int terms, Wide x) {
  Wide sum;
  for (int k = terms - 1; k >= 0; --k) sum = sum * x + coefficients[stride * k];
  return sum;
}

// e^x = (1 + value) * 2^exponent.
HIP_CTS_PORTABLE Scaled reducedExp(const Constants& c, Wide x) {
  constexpr double kBeyondAnyRange = 1000;
  if (::fabs(x.high) > kBeyondAnyRange) x = {::copysign(kBeyondAnyRange, x.high)};
  const double halvings = ::rint(x.high / c.ln2.high);
  const Wide rest = x - c.ln2 * Wide{halvings};
  return {rest * series(c.inverseFactorial + 1, 1, kExpTerms, rest), static_cast<int>(halvings)};
}

// e^(x * factor).
HIP_CTS_PORTABLE Scaled exponential(const Constants& c, double x, Wide factor) {
  const Scaled reduced = reducedExp(c, Wide{clamped(x, -0x1p900, 0x1p900)} * factor);
  return {Wide{1} + reduced.value, reduced.exponent};
}

HIP_CTS_PORTABLE Scaled exponentialMinusOne(const Constants& c, double x) {
  const Scaled reduced = reducedExp(c, {::fmax(x, -200.0)});
  if (reduced.exponent == 0) return reduced;
  return {exactSum(1, -scaled(1, -reduced.exponent)) + reduced.value, reduced.exponent};
}

// log(1 + x) = 2 atanh(x / (2 + x)), for x from -0.3 to 0.42.
HIP_CTS_PORTABLE Wide logNearOne(const Constants& c, Wide x) {
  const Wide twice = x / (Wide{1} + scaledBy(x, -1));
  return twice * series(c.inverseOdd, 1, kLogTerms, scaledBy(twice * twice, -2));
}

// For a finite x > 0.
HIP_CTS_PORTABLE Wide logarithm(const Constants& c, Wide x) {
  int exponent = binadeOf(x.high);
  if (scaled(x.high, -exponent) > 1.414) ++exponent;
  return c.ln2 * Wide{static_cast<double>(exponent)} +
         logNearOne(c, scaledBy(x, -exponent) - Wide{1});
}

// quadrant * pi/2 + rest.
struct Angle {
  int quadrant;
  Wide rest;
};

// Payne and Hanek's reduction: only 192 bits of 2/pi matter to any one x.
HIP_CTS_PORTABLE Angle fromRadians(const Constants& c, double x) {
  if (::fabs(x) < 0.5) return {0, {x}};
  const int ulp = exponentOf(x) - 52;
  const auto significand = static_cast<uint64_t>(scaled(::fabs(x), -ulp));
  const int firstBit = ulp + 62;  // Earlier bits add whole turns.

  uint64_t product[3];
  unsigned __int128 carry = 0;
  for (int k = 2; k >= 0; --k) {
    const uint64_t* words = c.twoOverPi + firstBit / 64 + k;
    const uint64_t window = words[0] << firstBit % 64 | words[1] >> 1 >> (63 - firstBit % 64);
    carry += static_cast<unsigned __int128>(window) * significand;
    product[k] = static_cast<uint64_t>(carry);
    carry >>= 64;
  }

  // The top two bits count quadrants. Adding 32 bits at a time keeps cancellation exact.
  const int quadrant = static_cast<int>((product[0] + (uint64_t{1} << 61)) >> 62);
  Wide quadrants{static_cast<int32_t>((product[0] >> 32) - (uint64_t{1} << 30) * quadrant) *
                 0x1p-30};
  for (int k = 1; k < 6; ++k) {
    const auto bits = static_cast<uint32_t>(product[k / 2] >> (k % 2 == 0 ? 32 : 0));
    quadrants = quadrants + Wide{bits * powerOfTwo(-30 - 32 * k)};
  }
  const Wide rest = quadrants * scaledBy(c.pi, -1);
  return x < 0 ? Angle{-quadrant, -rest} : Angle{quadrant, rest};
}

HIP_CTS_PORTABLE Angle fromHalfTurns(const Constants& c, double x) {
  const double reduced = x - 2 * ::trunc(x / 2);
  const double quadrant = ::rint(2 * reduced);
  return {static_cast<int>(quadrant), c.pi * Wide{reduced - quadrant / 2}};
}

// The sine, or with one more quadrant the cosine.
HIP_CTS_PORTABLE Wide sine(const Constants& c, Angle angle, int moreQuadrants) {
  const int quadrant = (angle.quadrant + moreQuadrants) & 3;
  const bool odd = quadrant % 2 == 0;
  const Wide sum =
      series(c.inverseFactorial + (odd ? 1 : 0), 2, kSinTerms, -(angle.rest * angle.rest));
  const Wide value = odd ? sum * angle.rest : sum;
  return quadrant < 2 ? value : -value;
}

}  // namespace hip_cts::math::wide
