// Differences between HIP versions and platforms in the array, texture and surface host APIs.
#pragma once

#include "hip_test_compat.hh"

namespace hip_cts {

// On NVIDIA, driver-style calls have handle types of their own for the same objects.
using DriverArrayHandle = decltype(HIP_RESOURCE_DESC{}.res.array.hArray);
using DriverMipmappedArrayHandle = decltype(HIP_RESOURCE_DESC{}.res.mipmap.hMipmappedArray);

inline hipArray_t runtimeHandle(DriverArrayHandle array) {
  return reinterpret_cast<hipArray_t>(array);
}
inline hipMipmappedArray_t runtimeHandle(DriverMipmappedArrayHandle array) {
  return reinterpret_cast<hipMipmappedArray_t>(array);
}
inline DriverArrayHandle driverHandle(hipArray_t array) {
  return reinterpret_cast<DriverArrayHandle>(array);
}
inline DriverMipmappedArrayHandle driverHandle(hipMipmappedArray_t array) {
  return reinterpret_cast<DriverMipmappedArrayHandle>(array);
}
inline hipDeviceptr_t driverHandle(const void* memory) {
  return reinterpret_cast<hipDeviceptr_t>(const_cast<void*>(memory));
}

}  // namespace hip_cts
