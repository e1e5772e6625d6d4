// Which HIP versions and platforms offer which intrinsics, small floating types and constants.
#pragma once

#include "hip_test_compat.hh"

#define HIP_CTS_HAS_BF16_HEADER HIP_CTS_VERSION_AT_LEAST(5, 7)
#define HIP_CTS_HAS_PLAIN_BFLOAT16 HT_AMD
// Version 6.2 has the fnuz formats only.
#define HIP_CTS_HAS_FP8_HEADER (HT_AMD && HIP_CTS_VERSION_AT_LEAST(6, 3))
#if __has_include(<hip/hip_math_constants.h>)
#define HIP_CTS_HAS_MATH_CONSTANTS_HEADER 1
#else
#define HIP_CTS_HAS_MATH_CONSTANTS_HEADER 0
#endif
// Earlier versions of the header lack the double constants.
#define HIP_CTS_HAS_MATH_CONSTANTS \
  (HIP_CTS_HAS_MATH_CONSTANTS_HEADER && HIP_CTS_VERSION_AT_LEAST(5, 7))
#define HIP_CTS_RTC_HAS_MATH_CONSTANTS (HT_AMD && HIP_CTS_VERSION_AT_LEAST(6, 1))
#define HIP_CTS_HAS_HALF_CONSTANTS (HT_AMD && HIP_CTS_VERSION_AT_LEAST(6, 4))

namespace hip_cts {

// Every NVIDIA device has images, and no attribute to say so.
inline hipError_t getImageSupport(int* supported, [[maybe_unused]] int device) {
#if HT_AMD
  return hipDeviceGetAttribute(supported, hipDeviceAttributeImageSupport, device);
#else
  *supported = 1;
  return hipSuccess;
#endif
}

// Where a function is declared.
enum Sides { kNowhere = 0, kOnDevice = 1, kOnHost = 2, kOnBoth = 3 };

constexpr Sides operator&(Sides a, Sides b) { return static_cast<Sides>(+a & +b); }

constexpr Sides byPlatform(Sides amd, Sides nvidia) { return HT_AMD ? amd : nvidia; }

constexpr Sides since(int major, int minor, Sides now, Sides before = kNowhere) {
  return HIP_CTS_VERSION_AT_LEAST(major, minor) ? now : before;
}

inline constexpr Sides kAmdOnly = byPlatform(kOnBoth, kNowhere);
inline constexpr Sides kCudaOnly = byPlatform(kNowhere, kOnBoth);

inline constexpr Sides kFns = byPlatform(since(6, 4, kOnDevice), kOnDevice);
// Since 6.1 they are the element-wise operators of float2 and double2.
inline constexpr Sides kComplexOperators = kAmdOnly & since(6, 1, kNowhere, kOnBoth);

// Arithmetic, comparisons, operators and bit casts of one half.
inline constexpr Sides kHalfBasics = byPlatform(since(6, 4, kOnBoth, kOnDevice), kOnBoth);
inline constexpr Sides kHalfExtrema = since(5, 7, kHalfBasics);
inline constexpr Sides kHalfAssignmentOfIntegers = byPlatform(kOnDevice, kOnBoth);
// CUDA offers the conversions to integers on the host only when they round toward zero.
inline constexpr Sides kHalfIntegerConversions = byPlatform(kOnDevice, kOnBoth);
// The functions of half2 that only these versions declare for the host.
inline constexpr Sides kHalf2MathOnHost = kAmdOnly & since(6, 1, kNowhere, kOnHost);

inline constexpr Sides kBfloat16Conversions = since(5, 7, kOnBoth);
inline constexpr Sides kBfloat16Basics =
    kBfloat16Conversions & byPlatform(since(6, 2, kOnBoth, kOnDevice), kOnBoth);
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
inline constexpr Sides kBfloat16Fused = kNowhere;
#else
inline constexpr Sides kBfloat16Fused = kBfloat16Basics & kOnDevice;
#endif
// Constructors, operators and bit casts.
inline constexpr Sides kBfloat16Class = byPlatform(since(6, 2, kOnBoth), kOnBoth);

}  // namespace hip_cts
