// The verdict on one result. The same code screens in a kernel and judges on the host; only the
// origin of the exact value differs.
#pragma once

#include <string>

#include "oracle/math/format.hh"

namespace hip_cts::math {

enum class Unit {
  Ulps,      // Fractional ULPs from the exact value, as OCML and OpenCL count.
  Steps,     // Whole steps from the correctly rounded value, as CUDA counts.
  Absolute,  // The difference from the exact value.
  Relative,  // That difference over the exact value.
  None,      // Nothing is promised, not even for special values.
};

struct Tolerance {
  Unit unit = Unit::None;
  double limit = 0;
  const char* source = "";
  bool mayFlush = false;  // Whether zero may stand for a subnormal result.
};

constexpr Tolerance ulps(double limit, const char* source = "") {
  return {Unit::Ulps, limit, source};
}
constexpr Tolerance steps(double limit, const char* source = "") {
  return {Unit::Steps, limit, source};
}
constexpr Tolerance absolute(double limit, const char* source = "") {
  return {Unit::Absolute, limit, source};
}
constexpr Tolerance relative(double limit, const char* source = "") {
  return {Unit::Relative, limit, source};
}

// A breach of C Annex F, which no tolerance excuses.
enum class Fault {
  None,
  MissingNan,       // The result must be NaN.
  UnexpectedNan,    // It must not.
  MissingInfinity,  // At a pole or an infinite argument it must be that infinity.
  MissingZero,      // An exact zero must be zero.
  ZeroSign,         // A zero, exact or from underflow, has the sign of the exact value.
  SpecialValue,     // The annex fixes this value, as in exp(0) = 1. Not raised by judge().
};

struct Verdict {
  Fault fault = Fault::None;
  double error = 0;  // In the tolerance's unit.
  bool accepted = true;
};

// Infinity counts as the value after the largest finite one, so that overflow within a bound is
// allowed, and is right for everything beyond that. Subnormals are values like any other.
HIP_CTS_PORTABLE double ulpError(const Format& format, double result, Exact exact) {
  const double sign = isNegative(exact.truncated) ? -1 : 1;
  const int ulp = ulpExponent(format, exact.truncated);
  const double away = sign * result;
  const double magnitude = sign * exact.truncated;
  if (away == kInfinity) {
    return ::fmax(scaled(format.max - magnitude, -ulp) + 1 - exact.fraction, 0.0);
  }
  return ::fabs(scaled(away - magnitude, -ulp) - exact.fraction);
}

HIP_CTS_PORTABLE double stepError(const Format& format, double result, Exact exact) {
  // The usual case, in which all the steps are of one size, is worth a short cut.
  const int ulp = ulpExponent(format, exact.truncated);
  if (ulpExponent(format, result) == ulp && isFinite(result) && exact.fraction != 0.5 &&
      isNegative(result) == isNegative(exact.truncated)) {
    const double beyond = scaled(::fabs(result) - ::fabs(exact.truncated), -ulp);
    return ::fabs(beyond - (exact.fraction > 0.5 ? 1 : 0));
  }
  const int64_t a = ordinal(format, result);
  const int64_t b = ordinal(format, rounded(format, exact));
  // The difference can exceed int64_t.
  const uint64_t difference = static_cast<uint64_t>(a) - static_cast<uint64_t>(b);
  return static_cast<double>(a < b ? -difference : difference);
}

// For a finite exact value and a result that is a number.
HIP_CTS_PORTABLE double errorIn(Unit unit, const Format& format, double result, Exact exact) {
  if (unit == Unit::Steps) return stepError(format, result, exact);
  const double error = ulpError(format, result, exact);
  if (unit == Unit::Ulps || error == 0) return error;
  const int ulp = ulpExponent(format, exact.truncated);
  if (unit == Unit::Relative) {
    return error / (scaled(::fabs(exact.truncated), -ulp) + exact.fraction);
  }
  // Far from a tiny exact value, the count of ULPs overflows.
  return isFinite(error) ? scaled(error, ulp) : ::fabs(result - exact.truncated);
}

// An absolute bound says nothing about zeros. The sign and payload of a NaN are never judged.
HIP_CTS_PORTABLE Fault faultOf(double result, Exact exact, Unit unit) {
  if (isNan(exact.truncated)) return isNan(result) ? Fault::None : Fault::MissingNan;
  if (isNan(result)) return Fault::UnexpectedNan;
  if (!isFinite(exact.truncated)) {
    return result == exact.truncated ? Fault::None : Fault::MissingInfinity;
  }
  if (unit == Unit::Absolute || exact.truncated != 0) return Fault::None;
  if (result != 0) return exact.fraction == 0 ? Fault::MissingZero : Fault::None;
  return isNegative(result) == isNegative(exact.truncated) ? Fault::None : Fault::ZeroSign;
}

HIP_CTS_PORTABLE Verdict judge(const Format& format, double result, Exact exact,
                               const Tolerance& tolerance) {
  if (tolerance.unit == Unit::None) return {};
  const Fault fault = faultOf(result, exact, tolerance.unit);
  if (fault != Fault::None) return {fault, 0, false};
  if (!isFinite(exact.truncated)) return {};
  if (tolerance.mayFlush && result == 0 && ::fabs(exact.truncated) < minNormal(format)) return {};
  const double error = errorIn(tolerance.unit, format, result, exact);
  return {Fault::None, error, error <= tolerance.limit};
}

const char* describe(Unit unit);
const char* describe(Fault fault);
// "4 ULP (OCML)".
std::string describe(const Tolerance& tolerance);

}  // namespace hip_cts::math
