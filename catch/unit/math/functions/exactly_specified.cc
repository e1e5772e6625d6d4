// Functions whose every result IEEE 754 or C fixes. Their rows name no bound, and so allow no
// error.
#include "table.hh"

namespace hip_cts::math {
namespace {

constexpr Domain kAny{-10, 10};
constexpr Domain kExponent{-2200, 2200, Type::Int};
constexpr Domain kLongExponent{-2200, 2200, Type::Long};

// C does not say what an integer result is when it does not fit.
constexpr Bound kWhereItFits{where({-0x1p63, 0x1.fffffffffffffp62}, kCorrectlyRounded),
                             kUnspecified};
constexpr Bounds kToInteger{kWhereItFits, kWhereItFits};

// The class of a float, judged by its value as a double.
__device__ int floatClass(double x) {
  if (!isFinite(x)) return isNan(x) ? FP_NAN : FP_INFINITE;
  return x == 0 ? FP_ZERO : ::fabs(x) < 0x1p-126 ? FP_SUBNORMAL : FP_NORMAL;
}

// clang-format off
MATH_FUNCTION(ceil,      f(x), .domain = {kAny});
MATH_FUNCTION(floor,     f(x), .domain = {kAny});
MATH_FUNCTION(trunc,     f(x), .domain = {kAny});
MATH_FUNCTION(round,     f(x), .domain = {kAny});
MATH_FUNCTION(rint,      f(x), .domain = {kAny});
MATH_FUNCTION(nearbyint, f(x), .reference = "rint", .domain = {kAny});
MATH_FUNCTION(lrint,     f(x), .domain = {kAny}, .otherwise = kToInteger);
MATH_FUNCTION(llrint,    f(x), .reference = "lrint", .domain = {kAny}, .otherwise = kToInteger);
MATH_FUNCTION(lround,    f(x), .domain = {kAny}, .otherwise = kToInteger);
MATH_FUNCTION(llround,   f(x), .reference = "lround", .domain = {kAny}, .otherwise = kToInteger);

MATH_FUNCTION(fma,       f(x, y, z), .domain = {kAny, kAny, kAny});
MATH_FUNCTION(fdim,      f(x, y), .domain = {kAny, kAny});
MATH_FUNCTION(fmod,      f(x, y), .domain = {{-100, 100}, kAny});
MATH_FUNCTION(remainder, f(x, y), .domain = {{-100, 100}, kAny});
MATH_FUNCTION(remquo, f(x, y, &n), .section = "remainder", .reference = "remainder",
              .domain = {{-100, 100}, kAny});
MATH_FUNCTION(remquo, isNan(f(x, y, &n)) ? 0 : n % 8, .section = "quotient",
              .reference = "remquo quotient", .domain = {{-100, 100}, kAny});

MATH_FUNCTION(modf, f(x, &u), .section = "fraction", .reference = "modf fraction", .domain = {kAny});
MATH_FUNCTION(modf, (f(x, &u), u), .section = "whole", .reference = "trunc", .domain = {kAny});
MATH_FUNCTION(frexp, f(x, &n), .section = "fraction", .reference = "frexp fraction",
              .domain = {kAny});
MATH_FUNCTION(frexp, isFinite(f(x, &n)) ? n : 0, .section = "exponent",
              .reference = "frexp exponent", .domain = {kAny});
MATH_FUNCTION(logb,    f(x), .domain = {kAny});
MATH_FUNCTION(ilogb,   f(x), .domain = {kAny});
MATH_FUNCTION(ldexp,   f(x, int(j)), .domain = {kAny, kExponent});
MATH_FUNCTION(scalbn,  f(x, int(j)), .reference = "ldexp", .domain = {kAny, kExponent});
MATH_FUNCTION(scalbln, f(x, long(j)), .reference = "ldexp", .domain = {kAny, kLongExponent});

MATH_FUNCTION(fabs,     f(x), .domain = {kAny});
MATH_FUNCTION(copysign, f(x, y), .domain = {kAny, kAny});
MATH_FUNCTION(fmax, unsignedIfTied(x, y, f(x, y)), .domain = {kAny, kAny});
MATH_FUNCTION(fmin, unsignedIfTied(x, y, f(x, y)), .domain = {kAny, kAny});

MATH_OVERLOADED(MATH_KERNEL, isfinite, f(x) != 0, .domain = {kAny});
MATH_OVERLOADED(MATH_KERNEL, isinf,    f(x) != 0, .domain = {kAny});
MATH_OVERLOADED(MATH_KERNEL, isnan,    f(x) != 0, .domain = {kAny});
MATH_OVERLOADED(MATH_KERNEL, signbit,  f(x) != 0, .domain = {kAny});
MATH_OVERLOADED(MATH_CLANG_KERNEL, isgreater,      f(x, y), .domain = {kAny, kAny});
MATH_OVERLOADED(MATH_CLANG_KERNEL, isgreaterequal, f(x, y), .domain = {kAny, kAny});
MATH_OVERLOADED(MATH_CLANG_KERNEL, isless,         f(x, y), .domain = {kAny, kAny});
MATH_OVERLOADED(MATH_CLANG_KERNEL, islessequal,    f(x, y), .domain = {kAny, kAny});
MATH_OVERLOADED(MATH_CLANG_KERNEL, islessgreater,  f(x, y), .domain = {kAny, kAny});
MATH_OVERLOADED(MATH_CLANG_KERNEL, isunordered,    f(x, y), .domain = {kAny, kAny});
// clang-format on

// These depend on the format itself, so the double function cannot screen the float one.
MATH_KERNEL(floatNext, float, nextafterf, f(x, y));
MATH_KERNEL(doubleNext, double, nextafter, f(x, y));
MATH_CLANG_KERNEL(floatNormal, float, isnormal, f(x));
MATH_CLANG_KERNEL(doubleNormal, double, isnormal, f(x));
MATH_CLANG_KERNEL(floatClassify, float, fpclassify, f(x));
MATH_CLANG_KERNEL(doubleClassify, double, fpclassify, f(x));
MATH_KERNEL(normalScreen, double, floatClass, f(x) == FP_NORMAL);
MATH_KERNEL(classifyScreen, double, floatClass, f(x));

const bool addedFormatBound =
    addRow({"nextafterf", "nextafterf", &kFloat, floatNext, nullptr, {.domain = {kAny, kAny}}}) &&
    addRow({"nextafter", "nextafter", &kDouble, doubleNext, nullptr, {.domain = {kAny, kAny}}}) &&
    addOverloads("isnormal", floatNormal, normalScreen, doubleNormal, {.domain = {kAny}},
                 "isnormalf") &&
    addOverloads("fpclassify", floatClassify, classifyScreen, doubleClassify, {.domain = {kAny}},
                 "fpclassifyf");

}  // namespace
}  // namespace hip_cts::math
