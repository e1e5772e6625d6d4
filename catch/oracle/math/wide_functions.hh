// The elementary functions in double-double arithmetic, for screening doubles in a kernel.
#pragma once

#include "oracle/math/arguments.hh"
#include "oracle/math/wide_series.hh"

namespace hip_cts::math::wide {

// clang-format off
enum class Function {
  None,
  Exp, Exp2, Exp10, Expm1, Pow, Log, Log2, Log10, Log1p,
  Sin, Cos, Tan, SinPi, CosPi, Asin, Acos, Atan, Atan2,
  Sinh, Cosh, Tanh, Asinh, Acosh, Atanh,
  Sqrt, Rsqrt, Cbrt, Rcbrt, Norm, Rnorm,
};
// clang-format on

HIP_CTS_PORTABLE Scaled withSignOf(double sign, Scaled magnitude) {
  return isNegative(sign) ? Scaled{-magnitude.value, magnitude.exponent} : magnitude;
}

HIP_CTS_PORTABLE Scaled reciprocal(Scaled x) {
  if (x.value.high == 0 || !isFinite(x.value.high)) return {{1 / x.value.high}};
  return {Wide{1} / x.value, -x.exponent};
}

HIP_CTS_PORTABLE Wide logOf(const Constants& c, Wide x) {
  return x.high > 0 ? logarithm(c, x) : Wide{x.high == 0 ? -kInfinity : kNan};
}

HIP_CTS_PORTABLE Wide logOfOnePlus(const Constants& c, Wide x) {
  return ::fabs(x.high) < 0.25 ? logNearOne(c, x) : logOf(c, Wide{1} + x);
}

HIP_CTS_PORTABLE Scaled power(const Constants& c, double x, double y) {
  const double base = ::fabs(x);
  if (x == 1 || y == 0) return {{1}};
  if (isNan(x) || isNan(y) || (x < 0 && isFinite(x) && y != ::floor(y))) return {{kNan}};
  const double sign = y == ::floor(y) && y != 2 * ::floor(y / 2) ? x : 1;
  if (base == 0 || base == kInfinity) {
    return withSignOf(sign, {{(base > 1) == (y > 0) ? kInfinity : 0}});
  }
  return withSignOf(sign, exponential(c, y, logarithm(c, {base})));
}

HIP_CTS_PORTABLE Wide tangent(const Constants& c, Angle angle) {
  return sine(c, angle, 0) / sine(c, angle, 1);
}

HIP_CTS_PORTABLE Scaled ofHalfTurns(const Constants& c, double x, bool cosine) {
  if (!cosine && ::fabs(x) < 0x1p-500) return {c.pi * Wide{x * 0x1p600}, -600};
  const Wide value = sine(c, fromHalfTurns(c, x), cosine ? 1 : 0);
  if (value.high != 0) return {value};
  return {{cosine ? 0 : ::copysign(0.0, x)}};
}

// The angle of (x, y), for a length near 1: one step of Newton's method from the double's.
HIP_CTS_PORTABLE Wide angleOf(const Constants& c, Wide y, Wide x) {
  const double start = ::atan2(y.high, x.high);
  if (isNan(start)) return {kNan};
  const Angle angle = fromRadians(c, start);
  const Wide sin = sine(c, angle, 0);
  const Wide cos = sine(c, angle, 1);
  return Wide{start} + (y * cos - x * sin) / (x * cos + y * sin);
}

HIP_CTS_PORTABLE Scaled arctangent(const Constants& c, double y, double x) {
  if (isNan(x) || isNan(y)) return {{kNan}};
  const bool isFar = !isFinite(x) || !isFinite(y);
  const double rise = isFar ? !isFinite(y) : ::fabs(y);
  const double run = isFar ? ::copysign(isFinite(x) ? 0.0 : 1.0, x) : x;
  if (rise == 0) return withSignOf(y, {isNegative(x) ? c.pi : Wide{}});
  const int up = binadeOf(rise);
  const int across = run == 0 ? up : binadeOf(run);
  if (run > 0 && up < across - 60) {
    const Wide ratio = Wide{scaled(rise, -up)} / Wide{scaled(run, -across)};
    return withSignOf(y, {ratio, clamped(up - across, -1600, 0)});
  }
  const int larger = up > across ? up : across;
  return withSignOf(y, {angleOf(c, {scaled(rise, -larger)}, {scaled(run, -larger)})});
}

// sqrt(1 - x^2).
HIP_CTS_PORTABLE Wide otherLeg(double x) { return squareRoot(exactSum(1, x) * exactSum(1, -x)); }

HIP_CTS_PORTABLE Scaled hyperbolic(const Constants& c, Function function, double x) {
  const double sign = function == Function::Cosh ? 1 : x;
  if (::fabs(x) > 60 && function != Function::Tanh) {
    const Scaled twice = exponential(c, ::fabs(x), {1});
    return withSignOf(sign, {twice.value, twice.exponent - 1});
  }
  // With t = e^|x| - 1, e^-|x| = 1 - t / (1 + t).
  const Scaled reduced = exponentialMinusOne(c, ::fmin(::fabs(x), 60.0));
  const Wide t = scaledBy(reduced.value, reduced.exponent);
  const Wide fall = t / (Wide{1} + t);
  const Wide twiceCosh = Wide{2} + t * fall;
  if (function == Function::Tanh) return withSignOf(sign, {(t + fall) / twiceCosh});
  return withSignOf(sign, {function == Function::Sinh ? t + fall : twiceCosh, -1});
}

HIP_CTS_PORTABLE Scaled inverseHyperbolic(const Constants& c, Function function, double x) {
  const Wide one{1};
  const Wide a{::fabs(x)};
  if (function == Function::Atanh) {
    if (a.high >= 1) return {{a.high == 1 ? x * kInfinity : kNan}};
    return withSignOf(x, {logOfOnePlus(c, (a + a) / (one - a)), -1});
  }
  if (function == Function::Acosh && x < 1) return {{kNan}};
  if (a.high > 0x1p60) return withSignOf(x, {logarithm(c, a) + c.ln2});
  const Wide excess = function == Function::Acosh ? a - one + squareRoot((a - one) * (a + one))
                                                  : a + a * a / (one + squareRoot(one + a * a));
  return withSignOf(x, {logOfOnePlus(c, excess)});
}

HIP_CTS_PORTABLE Scaled rootOf(double x) {
  const int half = binadeOf(x) >> 1;
  return {squareRoot({scaled(x, -2 * half)}), half};
}

HIP_CTS_PORTABLE Scaled cubeRoot(const Constants& c, double x) {
  return withSignOf(x, exponential(c, 1, logarithm(c, {::fabs(x)}) * c.inverseOdd[1]));
}

HIP_CTS_PORTABLE Scaled length(const Arguments& a) {
  double largest = 0;
  for (int k = 0; k < kMaxArity; ++k) largest = ::fmax(largest, ::fabs(a[k]));
  if (largest == kInfinity) return {{kInfinity}};
  const int exponent = largest == 0 ? 0 : binadeOf(largest);
  Wide sum;
  for (int k = 0; k < kMaxArity; ++k) {
    const Wide side{scaled(a[k], -exponent)};
    sum = sum + side * side;
  }
  return {squareRoot(sum), exponent};
}

// Whether evaluate() takes these arguments. The rest are special values, which MPFR sees anyway.
HIP_CTS_PORTABLE bool isOrdinary(Function function, const Arguments& a) {
  return (isFinite(a.x) && a.x != 0) || function == Function::Pow || function == Function::Atan2 ||
         function == Function::Norm || function == Function::Rnorm;
}

HIP_CTS_PORTABLE Scaled evaluate(const Constants& c, Function function, const Arguments& a) {
  const double x = a.x;
  // clang-format off
  switch (function) {
    case Function::Exp:   return exponential(c, x, {1});
    case Function::Exp2:  return exponential(c, x, c.ln2);
    case Function::Exp10: return exponential(c, x, c.ln10);
    case Function::Expm1: return exponentialMinusOne(c, x);
    case Function::Pow:   return power(c, x, a.y);
    case Function::Log:   return {logOf(c, {x})};
    case Function::Log2:  return {logOf(c, {x}) / c.ln2};
    case Function::Log10: return {logOf(c, {x}) / c.ln10};
    case Function::Log1p: return {logOfOnePlus(c, {x})};
    case Function::Sin:   return {sine(c, fromRadians(c, x), 0)};
    case Function::Cos:   return {sine(c, fromRadians(c, x), 1)};
    case Function::Tan:   return {tangent(c, fromRadians(c, x))};
    case Function::SinPi: return ofHalfTurns(c, x, false);
    case Function::CosPi: return ofHalfTurns(c, x, true);
    case Function::Asin:  return {angleOf(c, {x}, otherLeg(x))};
    case Function::Acos:  return {angleOf(c, otherLeg(x), {x})};
    case Function::Atan:  return arctangent(c, x, 1);
    case Function::Atan2: return arctangent(c, x, a.y);
    case Function::Sinh:
    case Function::Cosh:
    case Function::Tanh:  return hyperbolic(c, function, x);
    case Function::Asinh:
    case Function::Acosh:
    case Function::Atanh: return inverseHyperbolic(c, function, x);
    case Function::Sqrt:  return rootOf(x);
    case Function::Rsqrt: return reciprocal(rootOf(x));
    case Function::Cbrt:  return cubeRoot(c, x);
    case Function::Rcbrt: return reciprocal(cubeRoot(c, x));
    case Function::Norm:  return length(a);
    case Function::Rnorm: return reciprocal(length(a));
    case Function::None:  break;
  }
  // clang-format on
  return {{kNan}};
}

}  // namespace hip_cts::math::wide
