// Real numbers by MPFR. Every operation rounds to odd, so the result of one operation can be
// rounded again, into any format and in any mode, as if it were exact.
#pragma once

#include <cstdint>
#define MPFR_USE_INTMAX_T
#define MPFR_USE_NO_MACRO
#include <mpfr.h>

#include <compare>
#include <concepts>

#include "oracle/math/format.hh"

namespace hip_cts::math {

class Real {
 public:
  static constexpr mpfr_prec_t kPrecision = 127;

  Real(double value = 0);
  template <std::integral Integer>
  Real(Integer value) : Real() {
    if constexpr (std::is_signed_v<Integer>) {
      mpfr_set_sj(value_, value, MPFR_RNDZ);
    } else {
      mpfr_set_uj(value_, value, MPFR_RNDZ);
    }
  }
  Real(const Real& other) : Real() { *this = other; }
  Real& operator=(const Real& other);
  ~Real() { mpfr_clear(value_); }

  // Calls an MPFR function: Real::of(mpfr_sin, x), Real::of(mpfr_const_pi). Pass each number as a
  // Real; integers, such as the order of mpfr_jn, go through unchanged.
  template <typename Function, typename... Arguments>
  static Real of(Function function, const Arguments&... arguments) {
    Real result;
    result.roundToOdd(function(result.value_, unwrap(arguments)..., MPFR_RNDZ));
    return result;
  }

  mpfr_srcptr get() const { return value_; }
  double toDouble() const;

  friend Real operator-(const Real& a) { return of(mpfr_neg, a); }
  friend Real operator+(const Real& a, const Real& b) { return of(mpfr_add, a, b); }
  friend Real operator-(const Real& a, const Real& b) { return of(mpfr_sub, a, b); }
  friend Real operator*(const Real& a, const Real& b) { return of(mpfr_mul, a, b); }
  friend Real operator/(const Real& a, const Real& b) { return of(mpfr_div, a, b); }
  friend Real abs(const Real& a) { return of(mpfr_abs, a); }
  friend Real sqrt(const Real& a) { return of(mpfr_sqrt, a); }
  friend Real exp(const Real& a) { return of(mpfr_exp, a); }
  friend Real log(const Real& a) { return of(mpfr_log, a); }
  friend bool operator==(const Real& a, const Real& b) { return std::is_eq(a <=> b); }
  friend std::partial_ordering operator<=>(const Real& a, const Real& b) { return a.compare(b); }

 private:
  static mpfr_srcptr unwrap(const Real& real) { return real.value_; }
  static long unwrap(long integer) { return integer; }
  void roundToOdd(int ternary);
  std::partial_ordering compare(const Real& other) const;

  mpfr_t value_;
};

Exact locate(const Format& format, const Real& value);

inline double rounded(const Format& format, const Real& value,
                      Rounding rounding = Rounding::NearestEven) {
  return rounded(format, locate(format, value), rounding);
}

}  // namespace hip_cts::math
