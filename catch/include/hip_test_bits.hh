// Lets one kernel argument of 64 bits carry a value of any scalar type, in its low bytes.
#pragma once

#include <cstdint>

#include "hip_test_compat.hh"

namespace hip_cts {

template <typename T>
__device__ T fromLowBytes(uint64_t bits) {
  T value;
  __builtin_memcpy(&value, &bits, sizeof(T));
  return value;
}

template <typename T>
__device__ uint64_t inLowBytes(T value) {
  uint64_t bits = 0;
  __builtin_memcpy(&bits, &value, sizeof(T));
  return bits;
}

}  // namespace hip_cts
