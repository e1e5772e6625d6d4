#include "oracle/math/wide_series.hh"

#include <iterator>

#include "oracle/math/real.hh"

namespace hip_cts::math::wide {
namespace {

Wide split(const Real& value) {
  const double high = value.toDouble();
  return {high, (value - high).toDouble()};
}

void fillTwoOverPi(Constants& constants) {
  mpfr_t rest;
  mpfr_init2(rest, 64 * (std::ssize(constants.twoOverPi) + 1));
  mpfr_const_pi(rest, MPFR_RNDN);
  mpfr_ui_div(rest, 2, rest, MPFR_RNDN);
  for (uint64_t& word : constants.twoOverPi) {
    word = mpfr_get_uj(rest, MPFR_RNDZ);
    mpfr_frac(rest, rest, MPFR_RNDZ);
    mpfr_mul_2ui(rest, rest, 64, MPFR_RNDZ);
  }
  mpfr_clear(rest);
}

}  // namespace

Constants computeConstants() {
  Constants constants{};
  constants.pi = split(Real::of(mpfr_const_pi));
  constants.ln2 = split(log(Real(2)));
  constants.ln10 = split(log(Real(10)));
  for (int k = 0; k < std::ssize(constants.inverseFactorial); ++k) {
    constants.inverseFactorial[k] = split(1 / Real::of(mpfr_fac_ui, k));
  }
  for (int k = 0; k < kLogTerms; ++k) constants.inverseOdd[k] = split(1 / Real(2 * k + 1));
  fillTwoOverPi(constants);
  return constants;
}

}  // namespace hip_cts::math::wide
