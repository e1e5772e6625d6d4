// Memory pools, and the descriptions of a device that pools and virtual memory share.
#pragma once

#include "allocation.hh"

namespace hip_cts {

inline hipMemLocation locationOf(int device) {
  hipMemLocation location{};
  location.type = hipMemLocationTypeDevice;
  location.id = device;
  return location;
}

inline hipMemAccessDesc readWriteAccess(int device) {
  return {locationOf(device), hipMemAccessFlagsProtReadWrite};
}

inline void requirePools() { REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeMemoryPoolsSupported); }

HIP_CTS_GUARD(PoolGuard, hipMemPool_t, hipMemPoolDestroy);

// A new pool on device 0.
struct Pool : PoolGuard {
  explicit Pool(hipMemAllocationHandleType handleType = hipMemHandleTypeNone) {
    requirePools();
    hipMemPoolProps properties{};
    properties.allocType = hipMemAllocationTypePinned;
    properties.handleTypes = handleType;
    properties.location = locationOf(0);
    HIP_CHECK(hipMemPoolCreate(out(), &properties));
  }

  // For the attributes that count bytes.
  uint64_t bytes(hipMemPoolAttr attribute) const {
    auto value = poisoned<uint64_t>();
    HIP_CHECK(hipMemPoolGetAttribute(get(), attribute, &value));
    return value;
  }
  void setBytes(hipMemPoolAttr attribute, uint64_t value) const {
    HIP_CHECK(hipMemPoolSetAttribute(get(), attribute, &value));
  }

  DeviceMemory allocate(size_t size, hipStream_t stream) const {
    DeviceMemory memory;
    HIP_CHECK(hipMallocFromPoolAsync(memory.out(), size, get(), stream));
    HIP_CHECK(hipStreamSynchronize(stream));
    return memory;
  }
};

inline void freeAndWait(DeviceMemory& memory, hipStream_t stream) {
  HIP_CHECK(hipFreeAsync(memory.release(), stream));
  HIP_CHECK(hipStreamSynchronize(stream));
}

}  // namespace hip_cts
