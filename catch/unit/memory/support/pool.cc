#include "pool.hh"

#include <cstdlib>

namespace hip_cts {

// Before main, because the runtime reads its environment when it starts.
[[maybe_unused]] const bool kPoolsAreOptedInto =
    kPoolsAreOptIn && setenv("HIP_MEM_POOL_SUPPORT", "1", 0) == 0;

Pool::Pool(hipMemAllocationHandleType handleType) {
  requirePools();
  hipMemPoolProps properties{};
  properties.allocType = hipMemAllocationTypePinned;
  properties.handleTypes = handleType;
  properties.location = locationOf(0);
  HIP_CHECK(hipMemPoolCreate(handle_.out(), &properties));
}

uint64_t Pool::bytes(hipMemPoolAttr attribute) const {
  auto value = poisoned<uint64_t>();
  HIP_CHECK(hipMemPoolGetAttribute(handle_, attribute, &value));
  return value;
}

void Pool::setBytes(hipMemPoolAttr attribute, uint64_t value) const {
  HIP_CHECK(hipMemPoolSetAttribute(handle_, attribute, &value));
}

PoolMemory Pool::allocate(size_t size) const {
  PoolMemory memory;
  HIP_CHECK(hipMallocFromPoolAsync(memory.out(), size, handle_, stream_));
  HIP_CHECK(hipStreamSynchronize(stream_));
  return memory;
}

void Pool::free(PoolMemory& memory) const {
  HIP_CHECK(hipFreeAsync(memory.release(), stream_));
  HIP_CHECK(hipStreamSynchronize(stream_));
}

}  // namespace hip_cts
