// For tests that use more than one device.
#pragma once

#include "hip_test_checks.hh"

// Contexts are deprecated, but part of the API under test.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace hip_cts {

inline int deviceCount() {
  int count = 0;
  HIP_CHECK(hipGetDeviceCount(&count));
  return count;
}

inline int currentDevice() {
  int device = -1;
  HIP_CHECK(hipGetDevice(&device));
  return device;
}

inline hipCtx_t currentContext() {
  hipCtx_t context = nullptr;
  HIP_CHECK(hipCtxGetCurrent(&context));
  return context;
}

// Makes a device current for a scope.
class OnDevice {
 public:
  explicit OnDevice(int device) { HIP_CHECK(hipSetDevice(device)); }
  OnDevice(const OnDevice&) = delete;
  OnDevice& operator=(const OnDevice&) = delete;
  ~OnDevice() { static_cast<void>(hipSetDevice(previous_)); }

 private:
  int previous_ = currentDevice();
};

// Ends the section as unsupported unless `device` can reach the memory of `owner`.
inline void requirePeerAccess(int device, int owner) {
  requireDevices(2);
  int canAccess = 0;
  const hipError_t result = hipDeviceCanAccessPeer(&canAccess, device, owner);
  if (result != hipSuccess) failNow("hipDeviceCanAccessPeer returned " + errorName(result));
  if (canAccess == 0) unsupported("hipDeviceCanAccessPeer gives 0");
}

}  // namespace hip_cts
