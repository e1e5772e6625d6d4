// On which sides these HIP headers declare each group of functions.
#pragma once

#include <hip_test_compat.hh>

namespace hip_cts {

enum Sides { kNowhere = 0, kOnDevice = 1, kOnHost = 2, kOnBoth = 3 };

constexpr Sides operator&(Sides a, Sides b) { return static_cast<Sides>(+a & +b); }

constexpr Sides onlyIf(bool feature, Sides sides) { return feature ? sides : kNowhere; }
constexpr Sides onHostTooIf(bool feature) { return feature ? kOnBoth : kOnDevice; }

inline constexpr Sides kAmdOnly = onlyIf(HT_AMD, kOnBoth);
inline constexpr Sides kCudaOnly = onlyIf(HT_NVIDIA, kOnBoth);

inline constexpr Sides kFns = onlyIf(HIP_CTS_HAS_FNS, kOnDevice);
inline constexpr Sides kComplexOperators = onlyIf(HIP_CTS_HAS_COMPLEX_OPERATORS, kOnBoth);

// Arithmetic, comparisons, operators and bit casts of one half.
inline constexpr Sides kHalfBasics = onHostTooIf(HIP_CTS_HAS_HOST_HALF_BASICS);
inline constexpr Sides kHalfExtrema = onlyIf(HIP_CTS_HAS_HALF_EXTREMA, kHalfBasics);
inline constexpr Sides kHalfAssignmentOfIntegers = onHostTooIf(HT_NVIDIA);
// CUDA offers the conversions to integers on the host only when they round toward zero.
inline constexpr Sides kHalfIntegerConversions = onHostTooIf(HT_NVIDIA);
inline constexpr Sides kHalf2MathOnHost = onlyIf(HIP_CTS_HAS_HOST_HALF2_MATH, kOnHost);

inline constexpr Sides kBfloat16Conversions = onlyIf(HIP_CTS_HAS_BF16_HEADER, kOnBoth);
inline constexpr Sides kBfloat16Basics =
    kBfloat16Conversions & onHostTooIf(HIP_CTS_HAS_BFLOAT16_CLASS);
inline constexpr Sides kBfloat16Fused = onlyIf(HIP_CTS_HAS_BFLOAT16_FMA, kOnDevice);
inline constexpr Sides kBfloat16Class = onlyIf(HIP_CTS_HAS_BFLOAT16_CLASS, kOnBoth);

}  // namespace hip_cts
