#include <map>

#include "oracle/exact/rules.hh"
#include "oracle/math/parallel.hh"
#include "oracle/math/real.hh"

namespace hip_cts::exact {
namespace {

struct ElementaryFunction {
  const char* name;
  int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  // OCML's bounds in ULPs. OpenCL's are the same.
  double halfBound;
  double floatBound;
};

// In the order of Elementary.
const ElementaryFunction kElementaryFunctions[] = {
    {"sin", mpfr_sin, 2, 4},        {"cos", mpfr_cos, 2, 4},   {"tanh", mpfr_tanh, 2, 5},
    {"exp", mpfr_exp, 2, 3},        {"exp2", mpfr_exp2, 2, 3}, {"exp10", mpfr_exp10, 2, 3},
    {"log", mpfr_log, 2, 3},        {"log2", mpfr_log2, 2, 3}, {"log10", mpfr_log10, 2, 3},
    {"rsqrt", mpfr_rec_sqrt, 1, 2},
};

math::Tolerance toleranceOf(const ElementaryFunction& function, const Format& format,
                            math::Profile profile) {
  if (profile == math::Profile::Cuda) return math::steps(0, kCudaMathApi);
  if (format.fractionBits == math::kHalf.fractionBits) {
    return math::ulps(function.halfBound, math::kOcml);
  }
  const int extraBits = math::kFloat.fractionBits - format.fractionBits;
  return math::ulps(0.5 + math::scaled(function.floatBound, -extraBits),
                    "OCML's bound for float, then one rounding");
}

// The scalar and pair forms share these.
const std::vector<math::Exact>& exactValues(const ElementaryFunction& function,
                                            const Format& format) {
  static std::map<std::pair<const ElementaryFunction*, int>, std::vector<math::Exact>> cache;
  std::vector<math::Exact>& values = cache[{&function, format.fractionBits}];
  if (!values.empty()) return values;
  values.resize(1ULL << format.bits);
  math::parallelFor(values.size(), [&](size_t begin, size_t end) {
    for (size_t pattern = begin; pattern < end; ++pattern) {
      const double x = math::decode(format, pattern);
      // MPFR's reciprocal square root ignores the sign of zero.
      const bool pole = function.exact == mpfr_rec_sqrt && x == 0;
      values[pattern] =
          math::locate(format, pole ? 1 / x : math::Real::of(function.exact, math::Real(x)));
    }
  });
  return values;
}

}  // namespace

Rule elementary(Elementary which, const Format& format, math::Profile profile) {
  const ElementaryFunction& function = kElementaryFunctions[static_cast<int>(which)];
  const std::vector<math::Exact>& values = exactValues(function, format);
  const math::Tolerance tolerance = toleranceOf(function, format, profile);
  const auto model = [&values, tolerance](const Lane& x) -> Wanted {
    const math::Exact exact = values[x.pattern(0, x.index)];
    // C Annex F fixes the results for these arguments.
    if (x[0] == 0 || !std::isfinite(x[0])) return Number{exact.truncated};
    return Approximation{exact, tolerance};
  };
  const auto finiteGivesNan = [](const Lane& x, uint64_t result) {
    return std::isfinite(x[0]) && std::isnan(valueOf(x.result(), result));
  };
  return {std::string(function.name) + "(a), within its bound",
          "C Annex F for special values",
          model,
          {{"gives NaN for a finite operand", finiteGivesNan}}};
}

Rule halfToIntegerPower() {
  Rule rule{"a to the power b, within its bound", "C Annex F for special values",
            [](const Lane& x) {
              const auto exact =
                  math::Real::of(mpfr_pow_si, math::Real(x.real(0)), static_cast<long>(x[1]));
              return Approximation{math::locate(x.format(), exact), math::ulps(4, math::kOcml)};
            }};
  // Larger powers of nearly every half overflow or vanish.
  rule.confine = [](const Signature&, uint64_t* operands) {
    operands[1] = static_cast<uint32_t>(signExtended(operands[1], 32) % 41);
  };
  return rule;
}

}  // namespace hip_cts::exact
