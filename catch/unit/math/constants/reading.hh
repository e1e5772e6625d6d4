// A constant's type and bits, as some compiler gave them.
#pragma once

#include <hip_test_compat.hh>

// Compiles the code here, and keeps its text for hipRTC.
#define HIP_CTS_SHARED_WITH_RTC(...) \
  __VA_ARGS__                        \
  inline constexpr const char* kReadingSource = #__VA_ARGS__;

namespace hip_cts::constants {

// clang-format off
HIP_CTS_SHARED_WITH_RTC(
  struct Reading {
    unsigned long long bits;
    int size;
    bool isFloating;
    bool isSigned;
  };

  template <typename T>
  __host__ __device__ Reading read(T value) {
    Reading reading = {0, sizeof(T), T(0.5) * 2.0 == 1, T(-1) < T(1)};
    for (unsigned i = 0; i < sizeof(T); ++i) {
      reading.bits |= 1ULL * reinterpret_cast<unsigned char*>(&value)[i] << (8 * i);
    }
    return reading;
  }

  // Leaves a value to constant folding, without the compiler's warnings about literals.
  template <typename T>
  __host__ __device__ T folded(T value) { return value; }

  // Hides a value from constant folding.
  template <typename T>
  __host__ __device__ T opaque(T value) {
    volatile T copy = value;
    return copy;
  }
)
// clang-format on

}  // namespace hip_cts::constants
