// What every test of this area includes.
#pragma once

#include <fmt/core.h>

#include <hip_test_absent_calls.hh>
#include <hip_test_common.hh>
#include <hip_test_devices.hh>

#include "kernels.hh"

namespace hip_cts {

// A number in the memory of the current device, which starts at 0.
struct Counter : DeviceBuffer<unsigned> {
  Counter() : DeviceBuffer(std::vector{0U}) {}
  unsigned value() const { return download()[0]; }
};

inline Counter counterOn(int device) {
  const OnDevice owner(device);
  return {};
}

// Checks that the current device allocates, copies and runs a kernel.
inline void checkDeviceWorks() {
  const Counter counter;
  static_cast<void>(hipGetLastError());  // A test may have provoked one.
  increment(counter.data());
  finishLaunch();
  CHECK(counter.value() == 1);
}

inline hipDeviceProp_t propertiesOf(int device) {
  hipDeviceProp_t properties{};
  HIP_CHECK(hipGetDeviceProperties(&properties, device));
  return properties;
}

inline std::string pciBusIdOf(int device) {
  char text[32] = {};
  HIP_CHECK(hipDeviceGetPCIBusId(text, sizeof(text), device));
  return text;
}

inline hipCtx_t primaryContextOf(int device) {
  hipCtx_t context = nullptr;
  HIP_CHECK(hipDevicePrimaryCtxRetain(&context, device));
  return context;
}

}  // namespace hip_cts
