// Arithmetic on doubles that gives the same bits on the host and in a kernel.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>

#if defined(__HIP__) || defined(__CUDACC__)
#define HIP_CTS_PORTABLE __host__ __device__ inline
#else
#define HIP_CTS_PORTABLE inline
#endif

namespace hip_cts::math {

inline constexpr double kInfinity = __builtin_huge_val();
inline constexpr double kNan = __builtin_nan("");

template <typename To, typename From>
HIP_CTS_PORTABLE To bitCast(From from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  __builtin_memcpy(&to, &from, sizeof(To));
  return to;
}

HIP_CTS_PORTABLE bool isNan(double value) { return value != value; }
HIP_CTS_PORTABLE bool isFinite(double value) { return ::fabs(value) < kInfinity; }
HIP_CTS_PORTABLE bool isNegative(double value) { return bitCast<int64_t>(value) < 0; }

// floor(log2 |value|) for a normal double; -1023 below those, and 1024 above.
HIP_CTS_PORTABLE int exponentOf(double value) {
  return static_cast<int>(bitCast<uint64_t>(value) >> 52 & 0x7ff) - 1023;
}

// For exponents from -1022 to 1023.
HIP_CTS_PORTABLE double powerOfTwo(int exponent) {
  return bitCast<double>(static_cast<uint64_t>(exponent + 1023) << 52);
}

// value * 2^exponent, for exponents up to 2044 in magnitude.
HIP_CTS_PORTABLE double scaled(double value, int exponent) {
  const int half = exponent >> 1;
  return value * powerOfTwo(half) * powerOfTwo(exponent - half);
}

template <typename T>
HIP_CTS_PORTABLE T clamped(T value, T low, T high) {
  return value < low ? low : value > high ? high : value;
}

}  // namespace hip_cts::math
