#include "half/shared_rows.hh"

namespace hip_cts::exact {

struct Bfloat16Api {
  using Scalar = Bfloat16;
  using Pair = Bfloat162;
  using InfinityClass = int;
  static constexpr Sides kBasics = kBfloat16Basics;
  static constexpr Sides kPairBasics = kBfloat16Basics;
  static constexpr Sides kFused = kBfloat16Fused;
  static constexpr Sides kOperators = kBfloat16Class;
  static constexpr Sides kSaturated = kCudaOnly;
  static constexpr Sides kUnorderedLanes = kCudaOnly;
  static constexpr Sides kInfiniteLanes = kNowhere;
  static constexpr Sides kExtrema = kBfloat16Basics;
  static constexpr Sides kNanExtrema = kCudaOnly;
  static constexpr Sides kPairExtrema = kBfloat16Basics;
};

HIP_CTS_THIS_SIDE void bfloat16Functions(auto& table) {
  constexpr Sides kMath = kBfloat16Basics & kOnDevice;
  sharedArithmetic<Bfloat16Api>(table, "bfloat16");
  sharedOperators<Bfloat16Api>(table, "bfloat16", "bfloat162");
  sharedComparisons<Bfloat16Api>(table, "bfloat16");
  sharedMath<Bfloat16, Bfloat162, kMath>(table, "bfloat16");

  table.family("bfloat16", "Reciprocal");
  HIP_CTS_FUNCTION(kMath, hrcp, Bfloat16(Bfloat16), reciprocal());
  HIP_CTS_FUNCTION(kMath, h2rcp, Bfloat162(Bfloat162), reciprocal());
}

HIP_CTS_TABLE(bfloat16Functions, "bfloat16");

}  // namespace hip_cts::exact
