#include "exact_float.hh"

#include <algorithm>
#include <cmath>

namespace softgpu::isa::test {
namespace {

uint64_t encode(const BinaryFormat& format, double value) {
  const uint64_t sign = std::signbit(value) ? format.sign() : 0;
  if (std::isnan(value)) return format.infinity() + 1;
  if (std::isinf(value)) return sign | format.infinity();
  const int exponent = std::max(std::ilogb(value), 1 - format.bias());
  const auto significand =
      static_cast<uint64_t>(std::ldexp(std::abs(value), format.fractionBits - exponent));
  const uint64_t exponentField = exponent + format.bias() - 1;  // The leading 1 adds the rest.
  return sign | ((exponentField << format.fractionBits) + significand);
}

}  // namespace

double BinaryFormat::decode(uint64_t bits) const {
  const int exponent = static_cast<int>(magnitude(bits) >> fractionBits);
  const uint64_t leadingOne = uint64_t{1} << fractionBits;
  const uint64_t significand = bits % leadingOne + (exponent == 0 ? 0 : leadingOne);
  double value = std::ldexp(significand, std::max(exponent, 1) - bias() - fractionBits);
  if (magnitude(bits) >= infinity()) value = isNan(bits) ? NAN : INFINITY;
  return (bits & sign()) != 0 ? -value : value;
}

uint64_t roundTo(const BinaryFormat& format, mpfr_rnd_t rounding,
                 const std::function<int(mpfr_ptr, mpfr_rnd_t)>& operation) {
  Real result(0, format.fractionBits + 1);
  const int direction = operation(result, rounding);
  mpfr_set_emin(2 - format.bias() - format.fractionBits);
  mpfr_set_emax(format.bias() + 1);
  mpfr_subnormalize(result, mpfr_check_range(result, direction, rounding), rounding);
  mpfr_set_emin(MPFR_EMIN_DEFAULT);
  mpfr_set_emax(MPFR_EMAX_DEFAULT);
  return encode(format, mpfr_get_d(result, MPFR_RNDN));
}

}  // namespace softgpu::isa::test
