// No source bounds the error of complex arithmetic. These bounds count the roundings in the usual
// formulas, scaled or not. A Number has 11 more bits than a double, and the range for any product.
#include <algorithm>
#include <complex>

#include "oracle/exact/rules.hh"

namespace hip_cts::exact {
namespace {

constexpr const char* kErrorAnalysis = "the count of roundings in the usual formula";

using Complex = std::complex<Number>;

Complex complexAt(const Lane& x, int position) { return {x.at(position, 0), x.at(position, 1)}; }

Number partOf(const Lane& x, Complex z) { return x.index == 0 ? z.real() : z.imag(); }

Number squaredNorm(Complex z) { return z.real() * z.real() + z.imag() * z.imag(); }

// Each rounding errs by at most half an ULP of `scale`, or of the smallest subnormal. One more
// covers the terms of second order and the reference's own error. Unspecified near overflow.
Wanted afterRoundings(const Format& format, int roundings, Number exact, Number scale) {
  const Number each =
      std::ldexp(scale, -format.fractionBits - 1) + math::minSubnormal(format) / 2.0L;
  const Number error = (roundings + 1) * each;
  if (!(scale + error <= format.max)) return Anything{};
  return Interval{exact - error, exact + error};
}

Wanted sumOfTerms(const Format& format, int roundings, std::initializer_list<Number> terms) {
  Number total = 0;
  Number scale = 0;
  for (const Number term : terms) {
    total += term;
    scale += std::fabs(term);
  }
  return afterRoundings(format, roundings, total, scale);
}

Wanted productPlus(const Lane& x, int roundings, Number addend) {
  const Complex a = complexAt(x, 0);
  const Complex b = complexAt(x, 1);
  if (x.index == 0) {
    return sumOfTerms(x.format(), roundings, {a.real() * b.real(), -a.imag() * b.imag(), addend});
  }
  return sumOfTerms(x.format(), roundings, {a.real() * b.imag(), a.imag() * b.real(), addend});
}

bool leavesNormalRange(const Format& format, Number value) {
  return value != 0 && (value < math::minNormal(format) || value > format.max / 2);
}

constexpr const char* kUnscaled = "overflows or underflows because it does not scale its operands";

}  // namespace

Rule conjugate() {
  return {"the imaginary part changes sign", "C Annex G",
          [](const Lane& x) { return x.index == 0 ? x[0] : -x[0]; }};
}

Rule complexProduct() {
  return {"each part within 2 roundings of its terms' magnitude", kErrorAnalysis,
          [](const Lane& x) { return productPlus(x, 2, 0); }};
}

Rule complexMultiplyAdd() {
  return {"each part within 3 roundings of its terms' magnitude", kErrorAnalysis,
          [](const Lane& x) { return productPlus(x, 3, x[2]); }};
}

// cuComplex.h scales by the divisor's magnitude, which must be a normal number.
Rule complexQuotient() {
  const auto model = [](const Lane& x) -> Wanted {
    const Complex a = complexAt(x, 0);
    const Complex b = complexAt(x, 1);
    const Number divisor = std::abs(b);
    const Number scale = std::abs(a) / divisor;
    const bool inRange = divisor != 0 && !leavesNormalRange(x.format(), divisor);
    if (!inRange || !(scale <= x.format().max / 2)) return Anything{};
    return afterRoundings(x.format(), 10, partOf(x, a * std::conj(b)) / squaredNorm(b), scale);
  };
  const auto unscaled = [](const Lane& x, uint64_t) {
    const Number a = std::abs(complexAt(x, 0));
    const Number b = std::abs(complexAt(x, 1));
    return leavesNormalRange(x.format(), b * b) || leavesNormalRange(x.format(), a * b);
  };
  return {"each part within 10 roundings of the quotient's magnitude, at any scale",
          std::string(kErrorAnalysis) + "; cuComplex.h",
          model,
          {{kUnscaled, unscaled}}};
}

Rule complexMagnitude() {
  const auto model = [](const Lane& x) -> Wanted {
    const Complex z = complexAt(x, 0);
    if (std::isnan(z.real()) || std::isnan(z.imag())) return Anything{};
    const Number exact = std::abs(z);
    if (exact == 0 || std::isinf(exact)) return exact;
    return afterRoundings(x.format(), 4, exact, exact);
  };
  const auto unscaled = [](const Lane& x, uint64_t) {
    return leavesNormalRange(x.format(), squaredNorm(complexAt(x, 0)));
  };
  return {"within 4 roundings of the magnitude, at any scale",
          std::string(kErrorAnalysis) + "; cuComplex.h",
          model,
          {{kUnscaled, unscaled}}};
}

// On NVIDIA this is the square of the magnitude, so it has twice its error and one more rounding.
Rule complexSquaredMagnitude() {
  return {"within 9 roundings of the squared magnitude", kErrorAnalysis, [](const Lane& x) {
            const Number exact = squaredNorm(complexAt(x, 0));
            return afterRoundings(x.format(), 9, exact, exact);
          }};
}

// The instruction may flush subnormals, and no source says what saturation does.
Rule halfDotProduct() {
  const auto model = [](const Lane& x) -> Wanted {
    for (int position = 0; position < 3; ++position) {
      for (int lane = 0; lane < x.argument(position).lanes; ++lane) {
        const Number size = std::fabs(x.at(position, lane));
        if (size != 0 && size < math::minNormal(x.argument(position).format)) return Anything{};
      }
    }
    if (x[3] != 0) return Anything{};
    return sumOfTerms(x.format(), 2, {x.at(0, 0) * x.at(1, 0), x.at(0, 1) * x.at(1, 1), x[2]});
  };
  const auto clamped = [=](const Lane& x) {
    const auto range = std::get<Interval>(model(x));
    return Interval{std::clamp<Number>(range.low, 0, 1), std::clamp<Number>(range.high, 0, 1)};
  };
  return {"the dot product plus c, within 2 roundings of its terms' magnitude",
          kErrorAnalysis,
          model,
          {actsAs("clamps to [0, 1] without being asked", clamped)}};
}

}  // namespace hip_cts::exact
