#include "half/probed_rows.hh"

namespace hip_cts::exact {

struct HalfApi {
  using Scalar = Half;
  using Pair = Half2;
  // HIP declares __hisinf as a bool, so it cannot tell the sign.
  using InfinityClass = std::conditional_t<HT_AMD, bool, int>;
  static constexpr Sides kBasics = kHalfBasics;
  static constexpr Sides kPairBasics = kOnBoth;
  static constexpr Sides kFused = kOnDevice;
  static constexpr Sides kOperators = kHalfBasics;
  static constexpr Sides kSaturated = kOnDevice;  // The host's are in a probe.
  static constexpr Sides kUnorderedLanes = kOnBoth;
  static constexpr Sides kInfiniteLanes = kAmdOnly & kOnDevice;
  static constexpr Sides kExtrema = kHalfExtrema;
  static constexpr Sides kNanExtrema = kHalfExtrema;
  static constexpr Sides kPairExtrema = kCudaOnly;
};

HIP_CTS_THIS_SIDE auto asFloat16(auto value) {
  return static_cast<Deferred<__half_raw, decltype(value)>>(value).data;
}

HIP_CTS_THIS_SIDE void halfFunctions(auto& table) {
  sharedArithmetic<HalfApi>(table, "half");
  sharedOperators<HalfApi>(table, "half", "half2");
  sharedComparisons<HalfApi>(table, "half");
  sharedMath<Half, Half2, kOnDevice>(table, "half");

  constexpr Sides kAmd = kAmdOnly & kOnDevice;
  table.family("_Float16", "Overloads");
  HIP_CTS_EXPRESSION(kAmd, "fma", Half(Half, Half, Half), fusedMultiplyAdd(),
                     [](auto... operands) { return ::fma(asFloat16(operands)...); });
  HIP_CTS_EXPRESSION(kAmd, "pow", Half(Half, int), halfToIntegerPower(),
                     [](auto a, auto b) { return ::pow(asFloat16(a), b); });

  table.family("amd_mixed_dot", "Half2");
  HIP_CTS_FUNCTION(kAmd, amd_mixed_dot, float(Half2, Half2, float, bool), halfDotProduct());
}

HIP_CTS_TABLE(halfFunctions, "half");
HIP_CTS_TABLE_IN_PROBE(halfReciprocal, "half");
HIP_CTS_TABLE_IN_PROBE(halfSaturationOnHost, "half");
HIP_CTS_TABLE_IN_PROBE(half2MathOnHost, "half");

}  // namespace hip_cts::exact
