#include "oracle/math/references.hh"

#include <algorithm>
#include <array>
#include <climits>
#include <stdexcept>

#include "oracle/math/derived.hh"

namespace hip_cts::math {
namespace {

using wide::Function;
using A = const Arguments&;

template <auto Mpfr, long double (*Libm)(long double)>
constexpr Reference unary(std::string_view name, Function wide = Function::None) {
  return {name, [](A a) { return Real::of(Mpfr, Real(a.x)); }, [](A a) { return Libm(a.x); }, wide};
}

template <auto Mpfr, long double (*Libm)(long double, long double)>
constexpr Reference binary(std::string_view name, Function wide = Function::None) {
  return {name, [](A a) { return Real::of(Mpfr, Real(a.x), Real(a.y)); },
          [](A a) { return Libm(a.x, a.y); }, wide};
}

// One formula for both precisions. Its second parameter only carries the type to work in.
template <typename Formula>
constexpr Reference formula(std::string_view name, Formula, Function wide = Function::None) {
  return {name, [](A a) -> Real { return Formula{}(a, Real()); },
          [](A a) -> long double { return Formula{}(a, 0.0L); }, wide};
}

// A function that involves no rounding, so that the host's own doubles are the reference.
template <typename Formula>
constexpr Reference plain(std::string_view name, Formula) {
  return {name, [](A a) { return Real(Formula{}(a)); },
          [](A a) -> long double { return Formula{}(a); }, Function::None,
          std::is_integral_v<decltype(Formula{}(Arguments{}))>};
}

// Near a zero, the C library's Bessel functions have no relative accuracy.
template <auto Mpfr, long double (*Libm)(long double)>
constexpr Reference bessel(std::string_view name) {
  Reference reference = unary<Mpfr, Libm>(name);
  reference.fast = [](A a) {
    const long double value = Libm(a.x);
    const bool nearZero = std::fabs(value) < 0x1p-8 && Interval{0.5, 16}.contains(std::fabs(a.x));
    return nearZero ? mpfr_get_ld(Real::of(Mpfr, Real(a.x)).get(), MPFR_RNDN) : value;
  };
  return reference;
}

// CUDA's Math API gives NaN for a negative order.
template <auto Mpfr, long double (*Libm)(int, long double)>
constexpr Reference besselOfOrder(std::string_view name) {
  return {name,
          [](A a) { return a.x < 0 ? kNan : Real::of(Mpfr, static_cast<long>(a.x), Real(a.y)); },
          [](A a) { return a.x < 0 ? kNan : Libm(static_cast<int>(a.x), a.y); }};
}

int logGamma(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding) {
  int sign = 0;
  return mpfr_lgamma(result, &sign, x, rounding);
}

// Unlike lgammal, it is safe on several threads.
long double logGammaLong(long double x) {
  int sign = 0;
  return lgammal_r(x, &sign);
}

// Beyond this every result has overflowed or underflowed.
int usefulExponent(double exponent) {
  return static_cast<int>(std::clamp(exponent, -3000.0, 3000.0));
}

// C promises the sign and the low three bits.
int quotientBits(A a) {
  long quotient = 0;
  const Real rest = Real::of(
      [&](auto result, auto... operands) { return mpfr_remquo(result, &quotient, operands...); },
      Real(a.x), Real(a.y));
  return rest == rest ? static_cast<int>(quotient % 8) : 0;
}

// Beyond the range of the type the result is unspecified.
long long toInteger(double whole) {
  return whole >= -0x1p63 && whole < 0x1p63 ? static_cast<long long>(whole) : 0;
}

// clang-format off
constexpr Reference kReferences[] = {
    unary<mpfr_sin, sinl>("sin", Function::Sin),
    unary<mpfr_cos, cosl>("cos", Function::Cos),
    unary<mpfr_tan, tanl>("tan", Function::Tan),
    formula("sinpi", []<typename T>(A a, T) { return derived::sinpi<T>(a.x); }, Function::SinPi),
    formula("cospi", []<typename T>(A a, T) { return derived::cospi<T>(a.x); }, Function::CosPi),
    unary<mpfr_asin, asinl>("asin", Function::Asin),
    unary<mpfr_acos, acosl>("acos", Function::Acos),
    unary<mpfr_atan, atanl>("atan", Function::Atan),
    binary<mpfr_atan2, atan2l>("atan2", Function::Atan2),
    unary<mpfr_sinh, sinhl>("sinh", Function::Sinh),
    unary<mpfr_cosh, coshl>("cosh", Function::Cosh),
    unary<mpfr_tanh, tanhl>("tanh", Function::Tanh),
    unary<mpfr_asinh, asinhl>("asinh", Function::Asinh),
    unary<mpfr_acosh, acoshl>("acosh", Function::Acosh),
    unary<mpfr_atanh, atanhl>("atanh", Function::Atanh),

    unary<mpfr_exp, expl>("exp", Function::Exp),
    unary<mpfr_exp2, exp2l>("exp2", Function::Exp2),
    unary<mpfr_exp10, exp10l>("exp10", Function::Exp10),
    unary<mpfr_expm1, expm1l>("expm1", Function::Expm1),
    binary<mpfr_pow, powl>("pow", Function::Pow),
    unary<mpfr_log, logl>("log", Function::Log),
    unary<mpfr_log2, log2l>("log2", Function::Log2),
    unary<mpfr_log10, log10l>("log10", Function::Log10),
    unary<mpfr_log1p, log1pl>("log1p", Function::Log1p),

    unary<mpfr_sqrt, sqrtl>("sqrt", Function::Sqrt),
    unary<mpfr_cbrt, cbrtl>("cbrt", Function::Cbrt),
    formula("rsqrt", []<typename T>(A a, T) { return derived::rsqrt(T(a.x)); },
            Function::Rsqrt),
    formula("rcbrt", []<typename T>(A a, T) { return 1 / derived::cbrt(T(a.x)); },
            Function::Rcbrt),
    formula("hypot", []<typename T>(A a, T) { return derived::norm<T>(a); }, Function::Norm),
    formula("norm", []<typename T>(A a, T) { return derived::norm<T>(a); }, Function::Norm),
    formula("rnorm", []<typename T>(A a, T) { return 1 / derived::norm<T>(a); }, Function::Rnorm),

    unary<mpfr_erf, erfl>("erf"),
    unary<mpfr_erfc, erfcl>("erfc"),
    formula("erfcx", []<typename T>(A a, T) { return derived::erfcx(T(a.x)); }),
    formula("erfinv", []<typename T>(A a, T) { return derived::erfinv<T>(a.x); }),
    formula("erfcinv", []<typename T>(A a, T) { return derived::erfcinv<T>(a.x); }),
    formula("normcdf", []<typename T>(A a, T) { return derived::normcdf<T>(a.x); }),
    formula("normcdfinv", []<typename T>(A a, T) { return derived::normcdfinv<T>(a.x); }),
    unary<mpfr_gamma, tgammal>("tgamma"),
    unary<logGamma, logGammaLong>("lgamma"),
    bessel<mpfr_j0, j0l>("j0"),
    bessel<mpfr_j1, j1l>("j1"),
    bessel<mpfr_y0, y0l>("y0"),
    bessel<mpfr_y1, y1l>("y1"),
    besselOfOrder<mpfr_jn, jnl>("jn"),
    besselOfOrder<mpfr_yn, ynl>("yn"),
    formula("cyl_bessel_i0", []<typename T>(A a, T) { return derived::besselI<T>(0, a.x); }),
    formula("cyl_bessel_i1", []<typename T>(A a, T) { return derived::besselI<T>(1, a.x); }),

    {"fma", [](A a) { return Real::of(mpfr_fma, Real(a.x), Real(a.y), Real(a.z)); },
            [](A a) { return fmal(a.x, a.y, a.z); }},
    {"ldexp", [](A a) { return Real::of(mpfr_mul_2si, Real(a.x), usefulExponent(a.y)); },
              [](A a) { return ldexpl(a.x, usefulExponent(a.y)); }},
    formula("divide", []<typename T>(A a, T) { return T(a.x) / a.y; }),
    binary<mpfr_dim, fdiml>("fdim"),
    binary<mpfr_fmod, fmodl>("fmod"),
    binary<mpfr_remainder, remainderl>("remainder"),
    plain("remquo quotient", [](A a) { return quotientBits(a); }),

    unary<mpfr_rint_ceil, ceill>("ceil"),
    unary<mpfr_rint_floor, floorl>("floor"),
    unary<mpfr_rint_trunc, truncl>("trunc"),
    unary<mpfr_rint_round, roundl>("round"),
    unary<mpfr_rint_roundeven, rintl>("rint"),
    plain("lrint", [](A a) { return toInteger(Real::of(mpfr_rint_roundeven, Real(a.x)).toDouble()); }),
    plain("lround", [](A a) { return toInteger(Real::of(mpfr_rint_round, Real(a.x)).toDouble()); }),

    plain("modf fraction", [](A a) { double whole = 0; return std::modf(a.x, &whole); }),
    plain("frexp fraction", [](A a) { int n = 0; return std::frexp(a.x, &n); }),
    plain("frexp exponent", [](A a) { return std::isfinite(a.x) && a.x != 0 ? std::ilogb(a.x) + 1 : 0; }),
    plain("logb", [](A a) { return std::logb(a.x); }),
    // CUDA's Math API, and FP_ILOGB0 and FP_ILOGBNAN on x86-64.
    plain("ilogb", [](A a) { return a.x == 0 || std::isnan(a.x) ? INT_MIN : std::ilogb(a.x); }),
    plain("fabs", [](A a) { return std::fabs(a.x); }),
    plain("copysign", [](A a) { return std::copysign(a.x, a.y); }),
    plain("fmax", [](A a) { return unsignedIfTied(a.x, a.y, std::fmax(a.x, a.y)); }),
    plain("fmin", [](A a) { return unsignedIfTied(a.x, a.y, std::fmin(a.x, a.y)); }),
    plain("nextafter", [](A a) { return std::nextafter(a.x, a.y); }),
    plain("nextafterf", [](A a) -> double { return std::nextafter(float(a.x), float(a.y)); }),
    // CUDA's Math API: the result lies in [+0, 1], and NaN gives +0.
    plain("saturate", [](A a) { return a.x > 0 ? std::fmin(a.x, 1) : 0; }),

    plain("isfinite", [](A a) { return std::isfinite(a.x); }),
    plain("isinf", [](A a) { return std::isinf(a.x); }),
    plain("isnan", [](A a) { return std::isnan(a.x); }),
    plain("signbit", [](A a) { return std::signbit(a.x); }),
    plain("isnormal", [](A a) { return std::isnormal(a.x); }),
    plain("isnormalf", [](A a) { return std::isnormal(float(a.x)); }),
    plain("fpclassify", [](A a) { return std::fpclassify(a.x); }),
    plain("fpclassifyf", [](A a) { return std::fpclassify(float(a.x)); }),
    plain("isgreater", [](A a) { return a.x > a.y; }),
    plain("isgreaterequal", [](A a) { return a.x >= a.y; }),
    plain("isless", [](A a) { return a.x < a.y; }),
    plain("islessequal", [](A a) { return a.x <= a.y; }),
    plain("islessgreater", [](A a) { return std::islessgreater(a.x, a.y); }),
    plain("isunordered", [](A a) { return std::isunordered(a.x, a.y); }),
};
// clang-format on

}  // namespace

std::span<const Reference> references() { return kReferences; }

const Reference& referenceNamed(std::string_view name) {
  const auto* found = std::ranges::find(kReferences, name, &Reference::name);
  if (found == std::end(kReferences)) {
    throw std::invalid_argument("oracle/math/references.cc has no " + std::string(name));
  }
  return *found;
}

bool isSpecialValue(const Reference& reference, const Arguments& a) {
  if (reference.name == "j0") return false;  // No source fixes j0(0).
  if (reference.name == "pow" && (std::fabs(a.x) == 1 && std::isinf(a.y))) return true;
  if (reference.name == "pow" && (a.x == 1 || a.y == 0)) return true;
  if (reference.name == "hypot" && (a.x == 0 || a.y == 0)) return true;
  return std::ranges::all_of(std::array{a.x, a.y, a.z, a.w},
                             [](double value) { return value == 0 || !isFinite(value); });
}

Exact estimate(const Reference& reference, const Format& format, const Arguments& arguments) {
  int exponent = 0;
  const long double significand = std::frexp(reference.fast(arguments), &exponent);
  const auto high = static_cast<double>(significand);
  const auto low = isFinite(high) ? static_cast<double>(significand - high) : 0;
  return wide::locateScaled(format, {{high, low}, std::clamp(exponent, -1600, 1600)});
}

}  // namespace hip_cts::math
