// C++ [cmath.syn]: a float argument selects the float function, and an integer is taken as a
// double.
#include "same_results.hh"
#include "table.hh"

namespace hip_cts::math {
namespace {

// clang-format off
#define MATH_EACH_STANDARD_FUNCTION(X)                                                         \
  X(acos, f(x)) X(acosh, f(x)) X(asin, f(x)) X(asinh, f(x)) X(atan, f(x)) X(atanh, f(x))       \
  X(cbrt, f(x)) X(ceil, f(x)) X(cos, f(x)) X(cosh, f(x)) X(erf, f(x)) X(erfc, f(x))            \
  X(exp, f(x)) X(exp2, f(x)) X(expm1, f(x)) X(fabs, f(x)) X(floor, f(x)) X(ilogb, f(x))        \
  X(lgamma, f(x)) X(llrint, f(x)) X(llround, f(x)) X(log, f(x)) X(log10, f(x)) X(log1p, f(x))  \
  X(log2, f(x)) X(logb, f(x)) X(lrint, f(x)) X(lround, f(x)) X(nearbyint, f(x)) X(rint, f(x))  \
  X(round, f(x)) X(sin, f(x)) X(sinh, f(x)) X(sqrt, f(x)) X(tan, f(x)) X(tanh, f(x))           \
  X(tgamma, f(x)) X(trunc, f(x))                                                               \
  X(atan2, f(x, y)) X(copysign, f(x, y)) X(fdim, f(x, y)) X(fmod, f(x, y)) X(hypot, f(x, y))   \
  X(nextafter, f(x, y)) X(pow, f(x, y)) X(remainder, f(x, y)) X(fma, f(x, y, z))               \
  X(fmax, unsignedIfTied(x, y, f(x, y))) X(fmin, unsignedIfTied(x, y, f(x, y)))                \
  X(ldexp, f(x, int(j))) X(scalbn, f(x, int(j))) X(scalbln, f(x, long(j)))
// clang-format on

#define MATH_OVERLOAD_KERNELS(name, expression)              \
  MATH_KERNEL(ofFloat_##name, float, std::name, expression); \
  MATH_KERNEL(ofInt_##name, int, std::name, expression);
MATH_EACH_STANDARD_FUNCTION(MATH_OVERLOAD_KERNELS)

#define MATH_FLOAT_OVERLOAD(name, expression) {#name "(float)", ofFloat_##name, #name "f"},
#define MATH_INT_OVERLOAD(name, expression) {#name "(int)", ofInt_##name, #name, "", true},

const bool addedFloats = addOverloadCase("Unit_cmath_FloatOverloads",
                                         {MATH_EACH_STANDARD_FUNCTION(MATH_FLOAT_OVERLOAD)});
const bool addedIntegers = addOverloadCase("Unit_cmath_IntegerOverloads",
                                           {MATH_EACH_STANDARD_FUNCTION(MATH_INT_OVERLOAD)});

MATH_KERNEL(modfFraction, float, std::modf, f(x, &u));
MATH_KERNEL(modfWhole, float, std::modf, (f(x, &u), u));
MATH_KERNEL(frexpFraction, float, std::frexp, f(x, &n));
MATH_KERNEL(frexpExponent, float, std::frexp, isFinite(f(x, &n)) ? n : 0);
MATH_KERNEL(remquoRemainder, float, std::remquo, f(x, y, &n));
MATH_KERNEL(remquoQuotient, float, std::remquo, isNan(f(x, y, &n)) ? 0 : n % 8);

const bool addedOutputs =
    addOverloadCase("Unit_cmath_OverloadsWithTwoResults",
                    {{"modf(float) fraction", modfFraction, "modff", "fraction"},
                     {"modf(float) whole", modfWhole, "modff", "whole"},
                     {"frexp(float) fraction", frexpFraction, "frexpf", "fraction"},
                     {"frexp(float) exponent", frexpExponent, "frexpf", "exponent"},
                     {"remquo(float) remainder", remquoRemainder, "remquof", "remainder"},
                     {"remquo(float) quotient", remquoQuotient, "remquof", "quotient"}});

MATH_KERNEL(floatAbs, float, abs, f(x));
MATH_KERNEL(doubleAbs, double, abs, f(x));
MATH_KERNEL(floatMax, float, max, unsignedIfTied(x, y, f(x, y)));
MATH_KERNEL(doubleMax, double, max, unsignedIfTied(x, y, f(x, y)));
MATH_KERNEL(mixedMax, float, max, unsignedIfTied(x, y, f(x, double(y))));
MATH_KERNEL(floatMin, float, min, unsignedIfTied(x, y, f(x, y)));
MATH_KERNEL(doubleMin, double, min, unsignedIfTied(x, y, f(x, y)));
MATH_KERNEL(mixedMin, float, min, unsignedIfTied(x, y, f(double(x), y)));
MATH_CLANG_KERNEL(floatPower, float, pow, f(x, int(j)));
MATH_CLANG_KERNEL(doublePower, double, pow, f(x, int(j)));

const bool addedAliases = addOverloadCase("Unit_cmath_OverloadsOfOtherNames",
                                          {{"abs(float)", floatAbs, "fabsf"},
                                           {"abs(double)", doubleAbs, "fabs"},
                                           {"max(float)", floatMax, "fmaxf"},
                                           {"max(double)", doubleMax, "fmax"},
                                           {"max(float and double)", mixedMax, "fmaxf"},
                                           {"min(float)", floatMin, "fminf"},
                                           {"min(double)", doubleMin, "fmin"},
                                           {"min(double and float)", mixedMin, "fminf"},
                                           {"pow(float and int)", floatPower, "powif"},
                                           {"pow(double and int)", doublePower, "powi"}});

}  // namespace
}  // namespace hip_cts::math
