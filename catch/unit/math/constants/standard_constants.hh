// The constants of C, C++ and POSIX, as X(expression, its type, its value as a real number). The
// values are written in the vocabulary of values.hh, and are rounded to the type.
#pragma once

#include <cfloat>
#include <climits>
#include <cmath>
#include <limits>

// clang-format off

// C, <limits.h>. Device code shares the host's data model.
#define HIP_CTS_INTEGER_LIMITS(X) \
  X(CHAR_BIT, int, 8) \
  X(SCHAR_MIN, int, -twoTo(7)) \
  X(SCHAR_MAX, int, twoTo(7) - 1) \
  X(UCHAR_MAX, int, twoTo(8) - 1) \
  X(CHAR_MIN, int, lowestOf<char>()) \
  X(CHAR_MAX, int, highestOf<char>()) \
  X(SHRT_MIN, int, -twoTo(15)) \
  X(SHRT_MAX, int, twoTo(15) - 1) \
  X(USHRT_MAX, int, twoTo(16) - 1) \
  X(INT_MIN, int, -twoTo(31)) \
  X(INT_MAX, int, twoTo(31) - 1) \
  X(UINT_MAX, unsigned, twoTo(32) - 1) \
  X(LONG_MIN, long, lowestOf<long>()) \
  X(LONG_MAX, long, highestOf<long>()) \
  X(ULONG_MAX, unsigned long, highestOf<unsigned long>()) \
  X(LLONG_MIN, long long, -twoTo(63)) \
  X(LLONG_MAX, long long, twoTo(63) - 1) \
  X(ULLONG_MAX, unsigned long long, twoTo(64) - 1)

// C, <float.h>, for IEEE 754 formats.
#define HIP_CTS_LIMITS_OF_FLOAT(X, PREFIX, T) \
  X(PREFIX##_MANT_DIG, int, Model<T>::digits()) \
  X(PREFIX##_DIG, int, Model<T>::digits10()) \
  X(PREFIX##_DECIMAL_DIG, int, Model<T>::maxDigits10()) \
  X(PREFIX##_MIN_EXP, int, Model<T>::minExponent()) \
  X(PREFIX##_MAX_EXP, int, Model<T>::maxExponent()) \
  X(PREFIX##_MIN_10_EXP, int, Model<T>::minExponent10()) \
  X(PREFIX##_MAX_10_EXP, int, Model<T>::maxExponent10()) \
  X(PREFIX##_MIN, T, Model<T>::min()) \
  X(PREFIX##_MAX, T, Model<T>::max()) \
  X(PREFIX##_TRUE_MIN, T, Model<T>::trueMin()) \
  X(PREFIX##_EPSILON, T, Model<T>::epsilon())

#define HIP_CTS_FLOAT_LIMITS(X) \
  X(FLT_RADIX, int, 2) \
  HIP_CTS_LIMITS_OF_FLOAT(X, FLT, float) \
  HIP_CTS_LIMITS_OF_FLOAT(X, DBL, double)

#define HIP_CTS_NUMERIC_LIMITS_OF_INTEGER(X, T) \
  X(std::numeric_limits<T>::min(), T, lowestOf<T>()) \
  X(std::numeric_limits<T>::lowest(), T, lowestOf<T>()) \
  X(std::numeric_limits<T>::max(), T, highestOf<T>()) \
  X(std::numeric_limits<T>::digits, int, valueBitsOf<T>())

#define HIP_CTS_NUMERIC_LIMITS_OF_FLOAT(X, T) \
  X(std::numeric_limits<T>::is_iec559, bool, 1) \
  X(std::numeric_limits<T>::digits, int, Model<T>::digits()) \
  X(std::numeric_limits<T>::digits10, int, Model<T>::digits10()) \
  X(std::numeric_limits<T>::max_digits10, int, Model<T>::maxDigits10()) \
  X(std::numeric_limits<T>::min_exponent, int, Model<T>::minExponent()) \
  X(std::numeric_limits<T>::max_exponent, int, Model<T>::maxExponent()) \
  X(std::numeric_limits<T>::min_exponent10, int, Model<T>::minExponent10()) \
  X(std::numeric_limits<T>::max_exponent10, int, Model<T>::maxExponent10()) \
  X(std::numeric_limits<T>::min(), T, Model<T>::min()) \
  X(std::numeric_limits<T>::max(), T, Model<T>::max()) \
  X(std::numeric_limits<T>::lowest(), T, -Model<T>::max()) \
  X(std::numeric_limits<T>::denorm_min(), T, Model<T>::trueMin()) \
  X(std::numeric_limits<T>::epsilon(), T, Model<T>::epsilon()) \
  X(std::numeric_limits<T>::round_error(), T, 0.5) \
  X(std::numeric_limits<T>::infinity(), T, kInfinity) \
  X(std::numeric_limits<T>::quiet_NaN(), T, kNan) \
  X(std::numeric_limits<T>::signaling_NaN(), T, kNan)

#define HIP_CTS_NUMERIC_LIMITS(X) \
  HIP_CTS_NUMERIC_LIMITS_OF_INTEGER(X, char) \
  HIP_CTS_NUMERIC_LIMITS_OF_INTEGER(X, signed char) \
  HIP_CTS_NUMERIC_LIMITS_OF_INTEGER(X, unsigned char) \
  HIP_CTS_NUMERIC_LIMITS_OF_INTEGER(X, short) \
  HIP_CTS_NUMERIC_LIMITS_OF_INTEGER(X, unsigned short) \
  HIP_CTS_NUMERIC_LIMITS_OF_INTEGER(X, int) \
  HIP_CTS_NUMERIC_LIMITS_OF_INTEGER(X, unsigned) \
  HIP_CTS_NUMERIC_LIMITS_OF_INTEGER(X, long) \
  HIP_CTS_NUMERIC_LIMITS_OF_INTEGER(X, unsigned long) \
  HIP_CTS_NUMERIC_LIMITS_OF_INTEGER(X, long long) \
  HIP_CTS_NUMERIC_LIMITS_OF_INTEGER(X, unsigned long long) \
  HIP_CTS_NUMERIC_LIMITS_OF_FLOAT(X, float) \
  HIP_CTS_NUMERIC_LIMITS_OF_FLOAT(X, double)

// POSIX, <math.h>.
#define HIP_CTS_POSIX_CONSTANTS(X) \
  X(M_E, double, exp(Real(1))) \
  X(M_LOG2E, double, 1 / ln(2)) \
  X(M_LOG10E, double, 1 / ln(10)) \
  X(M_LN2, double, ln(2)) \
  X(M_LN10, double, ln(10)) \
  X(M_PI, double, pi()) \
  X(M_PI_2, double, pi() / 2) \
  X(M_PI_4, double, pi() / 4) \
  X(M_1_PI, double, 1 / pi()) \
  X(M_2_PI, double, 2 / pi()) \
  X(M_2_SQRTPI, double, 2 / root(pi())) \
  X(M_SQRT2, double, root(2)) \
  X(M_SQRT1_2, double, root(0.5))

// C Annex F and IEEE 754, for an infinity of type T and the largest finite value.
#define HIP_CTS_RULES_OF_INFINITY(X, T, inf, largest) \
  X(inf, T, kInfinity) \
  X(-inf, T, -kInfinity) \
  X(isinf(inf) != 0, bool, 1) \
  X(isnan(inf) != 0, bool, 0) \
  X(isfinite(inf) != 0, bool, 0) \
  X(signbit(inf) != 0, bool, 0) \
  X(signbit(-inf) != 0, bool, 1) \
  X(inf > largest, bool, 1) \
  X(-inf < -largest, bool, 1) \
  X(inf + largest, T, kInfinity) \
  X(inf - largest, T, kInfinity) \
  X(inf * -largest, T, -kInfinity) \
  X(inf + -inf, T, kNan) \
  X(inf * 0, T, kNan) \
  X(inf / -inf, T, kNan) \
  X(largest / inf, T, 0) \
  X(largest / -inf, T, -0.0) \
  X(nextafter(inf, T(0)), T, Model<T>::max())

#define HIP_CTS_RULES_OF_NAN(X, T, nan, inf) \
  X(nan, T, kNan) \
  X(isnan(nan) != 0, bool, 1) \
  X(isinf(nan) != 0, bool, 0) \
  X(isfinite(nan) != 0, bool, 0) \
  X(nan == +nan, bool, 0) \
  X(nan != +nan, bool, 1) \
  X(nan < inf, bool, 0) \
  X(nan <= inf, bool, 0) \
  X(nan > -inf, bool, 0) \
  X(nan >= -inf, bool, 0) \
  X(nan + 1, T, kNan) \
  X(nan * 0, T, kNan) \
  X(inf / nan, T, kNan)

// `use` is folded or opaque.
#define HIP_CTS_SPECIAL_VALUES(X, use) \
  HIP_CTS_RULES_OF_INFINITY(X, float, use(INFINITY), use(FLT_MAX)) \
  HIP_CTS_RULES_OF_INFINITY(X, float, use(HUGE_VALF), use(FLT_MAX)) \
  HIP_CTS_RULES_OF_INFINITY(X, double, use(HUGE_VAL), use(DBL_MAX)) \
  HIP_CTS_RULES_OF_NAN(X, float, use(NAN), use(INFINITY)) \
  HIP_CTS_RULES_OF_NAN(X, double, double(use(NAN)), use(HUGE_VAL)) \
  X(use(FLT_MAX) * 2, float, kInfinity) \
  X(use(DBL_MAX) * 2, double, kInfinity) \
  X(use(INFINITY) == use(HUGE_VAL), bool, 1)

#define HIP_CTS_FOLDED_SPECIAL_VALUES(X) HIP_CTS_SPECIAL_VALUES(X, folded)
#define HIP_CTS_RUN_TIME_SPECIAL_VALUES(X) HIP_CTS_SPECIAL_VALUES(X, opaque)

// clang-format on
