#include "oracle/math/real.hh"

#include <algorithm>

namespace hip_cts::math {

Real::Real(double value) {
  mpfr_init2(value_, kPrecision);
  mpfr_set_d(value_, value, MPFR_RNDZ);
}

Real& Real::operator=(const Real& other) {
  if (this != &other) mpfr_set(value_, other.value_, MPFR_RNDZ);
  return *this;
}

double Real::toDouble() const { return mpfr_get_d(value_, MPFR_RNDN); }

void Real::roundToOdd(int ternary) {
  if (ternary == 0 || mpfr_min_prec(value_) == kPrecision) return;
  if (ternary < 0) {
    mpfr_nextabove(value_);
  } else {
    mpfr_nextbelow(value_);
  }
}

std::partial_ordering Real::compare(const Real& other) const {
  if (mpfr_unordered_p(value_, other.value_) != 0) return std::partial_ordering::unordered;
  return mpfr_cmp(value_, other.value_) <=> 0;
}

Exact locate(const Format& format, const Real& value) {
  const double nearZero = mpfr_get_d(value.get(), MPFR_RNDZ);
  if (mpfr_regular_p(value.get()) == 0) return {nearZero, 0};
  const double truncated = locate(format, nearZero).truncated;
  const Real rest = Real::of(mpfr_mul_2si, abs(value - truncated), -ulpExponent(format, truncated));
  // Rounded to odd, so that it is 0 or 0.5 only when that is exact.
  const double fraction = mpfr_get_d(rest.get(), MPFR_RNDZ);
  const uint64_t inexact = rest == fraction ? 0 : 1;
  return {truncated, bitCast<double>(bitCast<uint64_t>(fraction) | inexact)};
}

}  // namespace hip_cts::math
