// Functions that MPFR or the C library lacks. T is Real for a verdict, and long double for a
// screen.
#pragma once

#include <numbers>

#include "oracle/math/arguments.hh"
#include "oracle/math/real.hh"

namespace hip_cts::math::derived {

using std::abs, std::cbrt, std::erf, std::erfc, std::exp, std::log, std::sin, std::sqrt;
inline Real cbrt(const Real& x) { return Real::of(mpfr_cbrt, x); }
inline Real erf(const Real& x) { return Real::of(mpfr_erf, x); }
inline Real erfc(const Real& x) { return Real::of(mpfr_erfc, x); }
inline Real sin(const Real& x) { return Real::of(mpfr_sin, x); }
inline double toDouble(const Real& x) { return x.toDouble(); }
inline double toDouble(long double x) { return static_cast<double>(x); }

template <typename T>
inline constexpr bool kIsReal = std::is_same_v<T, Real>;

// A series ends at a term that is this small beside its sum.
template <typename T>
inline constexpr double kNegligible = kIsReal<T> ? 0x1p-100 : 0x1p-68;

template <typename T>
T pi() {
  if constexpr (kIsReal<T>) {
    return Real::of(mpfr_const_pi);
  } else {
    return std::numbers::pi_v<T>;
  }
}

// 1 + ratio(1) + ratio(1) * ratio(2) + ...
template <typename T, typename Ratio>
T sumOfProducts(Ratio ratio) {
  T sum = 1;
  T term = 1;
  for (int k = 1; abs(term) > abs(sum) * kNegligible<T>; ++k) {
    term = term * ratio(k);
    sum = sum + term;
  }
  return sum;
}

// Newton's method. Convergence is quadratic, so the last step leaves an error near 2^-80.
template <typename T, typename Step>
T refine(T x, Step step) {
  for (;;) {
    const T change = step(x);
    x = x + change;
    if (!(abs(change) > abs(x) * 0x1p-40)) return x;
  }
}

template <typename T>
T rsqrt(const T& x) {
  return 1 / sqrt(x);
}

// As in hypot, an infinite argument beats a NaN.
template <typename T>
T norm(const Arguments& a) {
  T sum = 0;
  for (const double value : {a.x, a.y, a.z, a.w}) {
    if (std::isinf(value)) return kInfinity;
    sum = sum + T(value) * value;
  }
  return sqrt(sum);
}

// Zeros take the sign of x (C23, F.10.1.13).
template <typename T>
T sinpi(double x) {
  double reduced = std::remainder(x, 2);
  if (std::fabs(reduced) > 0.5) reduced = std::copysign(1, reduced) - reduced;
  return reduced == 0 ? T(std::copysign(0, x)) : sin(pi<T>() * reduced);
}

template <typename T>
T cospi(double x) {
  return sin(pi<T>() * (T(0.5) - std::fabs(std::remainder(x, 2))));
}

// exp(x * x), without the rounding of the square that the exponential would magnify.
template <typename T>
T expOfSquare(const T& x) {
  const T head = static_cast<float>(toDouble(x));
  return exp(head * head) * exp((x - head) * (x + head));
}

// exp(x * x) erfc(x); for large x by its asymptotic series (DLMF 7.12.1).
template <typename T>
T erfcx(const T& x) {
  if (x < -100) return x == -kInfinity ? T(kInfinity) : erfcx(T(-100));
  if (!(x > 12)) return expOfSquare(x) * erfc(x);
  const T ratio = -1 / (2 * x * x);
  return sumOfProducts<T>([&](int k) { return ratio * (2 * k - 1); }) / (x * sqrt(pi<T>()));
}

template <typename T>
T normcdf(double x) {
  if (std::isinf(x)) return x > 0 ? 1 : 0;
  if (x > 1) return 1 - normcdf<T>(-x);
  const T clamp = x < -100 ? -100 : x;
  const T z = -clamp / sqrt(T(2));
  return (x < -1 ? erfcx(z) / sqrt(expOfSquare(clamp)) : erfc(z)) / 2;
}

template <typename T>
T erfcinv(double y);

template <typename T>
T erfinv(double y) {
  if (y == 0) return y;
  if (!(std::fabs(y) <= 0.5)) return erfcinv<T>(1 - std::fabs(y)) * std::copysign(1, y);
  const T slope = 2 / sqrt(pi<T>());
  return refine<T>(kIsReal<T> ? toDouble(erfinv<long double>(y)) : y,
                   [&](const T& x) { return (y - erf(x)) * exp(x * x) / slope; });
}

template <typename T>
T erfcinv(double y) {
  if (!(y >= 0 && y <= 2)) return kNan;
  if (y == 0) return kInfinity;
  if (y > 1.5) return -erfcinv<T>(2 - y);
  if (y >= 0.5) return erfinv<T>(1 - y);
  // Solves log erfc(x) = log y, which is nearly a parabola.
  const T target = log(T(y));
  const T slope = 2 / sqrt(pi<T>());
  const double start = kIsReal<T> ? toDouble(erfcinv<long double>(y)) : std::sqrt(-std::log(y));
  return refine<T>(start, [&](const T& x) {
    const T scaledErfc = erfcx(x);
    return (log(scaledErfc) - x * x - target) * scaledErfc / slope;
  });
}

template <typename T>
T normcdfinv(double p) {
  return 0 - sqrt(T(2)) * erfcinv<T>(2 * p);
}

// The modified Bessel function of order 0 or 1 (DLMF 10.25.2, and 10.40.1 for large x).
template <typename T>
T besselI(int order, double x) {
  if (order == 1 && std::signbit(x) && !std::isnan(x)) return -besselI<T>(order, -x);
  if (!std::isfinite(x)) return std::fabs(x);
  const T magnitude = std::fmin(std::fabs(x), 1000);  // Far beyond overflow.
  if (magnitude > 40) {
    const T sum = sumOfProducts<T>(
        [&](int k) { return ((2 * k - 1) * (2 * k - 1) - 4 * order) / (magnitude * (8 * k)); });
    return sum * exp(magnitude) / sqrt(2 * pi<T>() * magnitude);
  }
  const T quarterSquare = magnitude * magnitude / 4;
  const T sum = sumOfProducts<T>([&](int k) { return quarterSquare / (k * (k + order)); });
  return order == 0 ? sum : sum * magnitude / 2;
}

}  // namespace hip_cts::math::derived
