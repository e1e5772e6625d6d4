// Functions of half that some HIP version declares but cannot build.
#pragma once

#include "half/shared_rows.hh"

namespace hip_cts::exact {

HIP_CTS_THIS_SIDE void halfReciprocal(auto& table) {
  table.family("half", "Reciprocal");
  HIP_CTS_FUNCTION(kOnDevice, hrcp, Half(Half), reciprocal());
  HIP_CTS_FUNCTION(kOnDevice, h2rcp, Half2(Half2), reciprocal());
}

HIP_CTS_THIS_SIDE void halfSaturationOnHost(auto& table) {
  constexpr Sides kScalar = kHalfBasics & kOnHost;
  table.family("half", "SaturatedArithmeticOnHost");
  HIP_CTS_FUNCTION(kScalar, __hadd_sat, Half(Half, Half), saturated(sum()));
  HIP_CTS_FUNCTION(kScalar, __hsub_sat, Half(Half, Half), saturated(difference()));
  HIP_CTS_FUNCTION(kScalar, __hmul_sat, Half(Half, Half), saturated(product()));
  HIP_CTS_FUNCTION(kOnHost, __hadd2_sat, Half2(Half2, Half2), saturated(sum()));
  HIP_CTS_FUNCTION(kOnHost, __hsub2_sat, Half2(Half2, Half2), saturated(difference()));
  HIP_CTS_FUNCTION(kOnHost, __hmul2_sat, Half2(Half2, Half2), saturated(product()));
}

HIP_CTS_THIS_SIDE void half2MathOnHost(auto& table) {
  constexpr Sides kSides = kHalf2MathOnHost;
  using Unary = Half2(Half2);
  table.family("half2", "MathOnHost");
  HIP_CTS_FUNCTION(kSides, __habs2, Unary, magnitude());
  HIP_CTS_FUNCTION(kSides, __hisinf2, Unary, isInfinite());
  HIP_CTS_FUNCTION(kSides, __hisnan2, Unary, isNan());
  HIP_CTS_FUNCTION(kSides, __hfma2, Half2(Half2, Half2, Half2), fusedMultiplyAdd());
  HIP_CTS_FUNCTION(kSides, __hfma2_sat, Half2(Half2, Half2, Half2), saturated(fusedMultiplyAdd()));
  HIP_CTS_FUNCTION(kSides, h2ceil, Unary, integral(kUp));
  HIP_CTS_FUNCTION(kSides, h2floor, Unary, integral(kDown));
  HIP_CTS_FUNCTION(kSides, h2rint, Unary, integral(kNearest));
  HIP_CTS_FUNCTION(kSides, h2trunc, Unary, integral(kTowardZero));
  HIP_CTS_FUNCTION(kSides, h2rcp, Unary, reciprocal());
  HIP_CTS_FUNCTION(kSides, h2sqrt, Unary, squareRoot());
  HIP_CTS_FUNCTION(kSides, h2rsqrt, Unary, bounded<Half>(Elementary::Rsqrt));
  HIP_CTS_FUNCTION(kSides, h2exp, Unary, bounded<Half>(Elementary::Exp));
  HIP_CTS_FUNCTION(kSides, h2exp2, Unary, bounded<Half>(Elementary::Exp2));
  HIP_CTS_FUNCTION(kSides, h2exp10, Unary, bounded<Half>(Elementary::Exp10));
  HIP_CTS_FUNCTION(kSides, h2log, Unary, bounded<Half>(Elementary::Log));
  HIP_CTS_FUNCTION(kSides, h2log2, Unary, bounded<Half>(Elementary::Log2));
  HIP_CTS_FUNCTION(kSides, h2log10, Unary, bounded<Half>(Elementary::Log10));
  HIP_CTS_FUNCTION(kSides, h2sin, Unary, bounded<Half>(Elementary::Sin));
  HIP_CTS_FUNCTION(kSides, h2cos, Unary, bounded<Half>(Elementary::Cos));
}

}  // namespace hip_cts::exact
