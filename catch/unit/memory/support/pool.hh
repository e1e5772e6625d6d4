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

inline hipMemPool_t defaultPool() {
  hipMemPool_t pool = nullptr;
  HIP_CHECK(hipDeviceGetDefaultMemPool(&pool, 0));
  return pool;
}

inline hipError_t freeInStreamOrder(void* memory) {
  const hipError_t result = hipFreeAsync(memory, nullptr);
  return result == hipSuccess ? hipStreamSynchronize(nullptr) : result;
}

HIP_CTS_GUARD(PoolGuard, hipMemPool_t, hipMemPoolDestroy);
HIP_CTS_GUARD(PoolMemory, void*, freeInStreamOrder);

// A new pool on device 0, with a stream for its work. Declare other streams first: HIP 5.2 hangs
// if one is destroyed while a pool holds freed memory.
class Pool {
 public:
  explicit Pool(hipMemAllocationHandleType handleType = hipMemHandleTypeNone);

  operator hipMemPool_t() const { return handle_; }
  hipStream_t stream() const { return stream_; }
  void destroy() { HIP_CHECK(hipMemPoolDestroy(handle_.release())); }

  // For the attributes that count bytes.
  uint64_t bytes(hipMemPoolAttr attribute) const;
  void setBytes(hipMemPoolAttr attribute, uint64_t value) const;

  // Both are complete on return.
  PoolMemory allocate(size_t size) const;
  void free(PoolMemory& memory) const;

 private:
  Stream stream_{hipStreamNonBlocking};
  PoolGuard handle_;
};

}  // namespace hip_cts
