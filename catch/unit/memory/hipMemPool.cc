#include "support/pool.hh"

using namespace hip_cts;

namespace {

constexpr size_t kPoolBlock = size_t{1} << 20;

hipMemPool_t currentPool() {
  hipMemPool_t pool = nullptr;
  HIP_CHECK(hipDeviceGetMemPool(&pool, 0));
  return pool;
}

hipMemAccessFlags poolAccess(hipMemPool_t pool, int device) {
  auto flags = hipMemAccessFlagsProtRead;  // No test expects this one.
  hipMemLocation location = locationOf(device);
  HIP_CHECK(hipMemPoolGetAccess(&flags, pool, &location));
  return flags;
}

}  // namespace

// hip_runtime_api.h: hipMallocAsync uses the current pool, and destroying that restores the
// default.
HIP_TEST_CASE(
    Unit_hipDeviceSetMemPool_RedirectsAllocations,
    "[hipDeviceSetMemPool][hipDeviceGetMemPool][hipDeviceGetDefaultMemPool][hipMemPoolDestroy]") {
  Pool pool;
  CHECK(currentPool() == defaultPool());
  HIP_CHECK(hipDeviceSetMemPool(0, pool));
  CHECK(currentPool() == hipMemPool_t{pool});
  CHECK(defaultPool() != hipMemPool_t{pool});

  PoolMemory memory;
  HIP_CHECK(hipMallocAsync(memory.out(), kPoolBlock, pool.stream()));
  CHECK(pool.bytes(hipMemPoolAttrUsedMemCurrent) == kPoolBlock);
  pool.free(memory);

  pool.destroy();
  CHECK(currentPool() == defaultPool());
}

// hip_runtime_api.h gives the defaults.
HIP_TEST_CASE(Unit_hipMemPoolSetAttribute_ReplacesTheDefaults,
              "[hipMemPoolCreate][hipMemPoolSetAttribute][hipMemPoolGetAttribute]") {
  const Pool pool;
  for (const hipMemPoolAttr policy :
       {hipMemPoolReuseFollowEventDependencies, hipMemPoolReuseAllowOpportunistic,
        hipMemPoolReuseAllowInternalDependencies}) {
    int enabled = 0;
    HIP_CHECK(hipMemPoolGetAttribute(pool, policy, &enabled));
    CHECK(enabled == 1);
    int off = 0;
    HIP_CHECK(hipMemPoolSetAttribute(pool, policy, &off));
    HIP_CHECK(hipMemPoolGetAttribute(pool, policy, &enabled));
    CHECK(enabled == 0);
  }
  CHECK(pool.bytes(hipMemPoolAttrReleaseThreshold) == 0);
  pool.setBytes(hipMemPoolAttrReleaseThreshold, uint64_t{5} << 32);
  CHECK(pool.bytes(hipMemPoolAttrReleaseThreshold) == uint64_t{5} << 32);
}

HIP_TEST_CASE(Unit_hipMemPoolGetAttribute_TracksUsage,
              "[hipMemPoolGetAttribute][hipMallocFromPoolAsync]") {
  const Pool pool;
  PoolMemory small = pool.allocate(kPoolBlock);
  PoolMemory large = pool.allocate(2 * kPoolBlock);
  CHECK(pool.bytes(hipMemPoolAttrUsedMemCurrent) == 3 * kPoolBlock);
  CHECK(pool.bytes(hipMemPoolAttrReservedMemCurrent) >= 3 * kPoolBlock);

  pool.free(large);
  CHECK(pool.bytes(hipMemPoolAttrUsedMemCurrent) == kPoolBlock);
  CHECK(pool.bytes(hipMemPoolAttrUsedMemHigh) == 3 * kPoolBlock);
  CHECK(pool.bytes(hipMemPoolAttrReservedMemHigh) >= 3 * kPoolBlock);

  pool.free(small);
  pool.setBytes(hipMemPoolAttrUsedMemHigh, 0);
  CHECK(pool.bytes(hipMemPoolAttrUsedMemHigh) == 0);
}

// hip_runtime_api.h: a pool holds freed memory up to its threshold, until it is trimmed.
HIP_TEST_CASE(Unit_hipMemPoolTrimTo_ReleasesWhatTheThresholdHeld,
              "[hipMemPoolTrimTo][hipMemPoolSetAttribute]") {
  const auto useOnce = [](const Pool& pool, uint64_t threshold) {
    pool.setBytes(hipMemPoolAttrReleaseThreshold, threshold);
    PoolMemory memory = pool.allocate(kPoolBlock);
    pool.free(memory);
  };
  subcase("no threshold", [&] {
    const Pool pool;
    useOnce(pool, 0);
    CHECK(pool.bytes(hipMemPoolAttrReservedMemCurrent) == 0);
  });
  subcase("highest threshold", [&] {
    const Pool pool;
    useOnce(pool, UINT64_MAX);
    CHECK(pool.bytes(hipMemPoolAttrReservedMemCurrent) >= kPoolBlock);
    HIP_CHECK(hipMemPoolTrimTo(pool, kPoolBlock));
    CHECK(pool.bytes(hipMemPoolAttrReservedMemCurrent) >= kPoolBlock);
    HIP_CHECK(hipMemPoolTrimTo(pool, 0));
    CHECK(pool.bytes(hipMemPoolAttrReservedMemCurrent) == 0);
  });
}

// hip_runtime_api.h: allocations that have not been freed survive both calls.
HIP_TEST_CASE(Unit_hipMemPoolDestroy_SparesLiveAllocations,
              "[hipMemPoolDestroy][hipMemPoolTrimTo]") {
  Pool pool;
  PoolMemory memory = pool.allocate(1000);
  writeBytes(memory, patternBytes(1000));
  HIP_CHECK(hipMemPoolTrimTo(pool, 0));
  pool.destroy();
  checkBytes(readBytes(memory, 1000), patternBytes(1000));
  pool.free(memory);
}

HIP_TEST_CASE(Unit_hipMemPoolSetAccess_OpensAPoolToAPeer,
              "[hipMemPoolSetAccess][hipMemPoolGetAccess][multigpu]") {
  const Pool pool;
  subcase("own device", [&] { CHECK(poolAccess(pool, 0) == hipMemAccessFlagsProtReadWrite); });
  subcase("granted", [&] {
    requirePeerAccess(1, 0);
    const PoolMemory earlier = pool.allocate(1000);
    REQUIRE(poolAccess(pool, 1) == hipMemAccessFlagsProtNone);
    const hipMemAccessDesc access = readWriteAccess(1);
    HIP_CHECK(hipMemPoolSetAccess(pool, &access, 1));
    CHECK(poolAccess(pool, 1) == hipMemAccessFlagsProtReadWrite);
    const PoolMemory later = pool.allocate(1000);

    const OnDevice peer(1);
    checkKernelCanUse(earlier, 1000);
    checkKernelCanUse(later, 1000);
  });
  subcase("revoked", [&] {
    requirePeerAccess(1, 0);
    for (const auto flags : {hipMemAccessFlagsProtReadWrite, hipMemAccessFlagsProtNone}) {
      const hipMemAccessDesc access{locationOf(1), flags};
      HIP_CHECK(hipMemPoolSetAccess(pool, &access, 1));
      REQUIRE(poolAccess(pool, 1) == flags);
    }
  });
}

HIP_TEST_CASE(Unit_hipMemPool_RefusesInvalidRequests,
              "[hipMemPoolDestroy][hipMemPoolSetAttribute][hipMemPoolSetAccess][negative]") {
  const Pool pool;
  uint64_t one = 1;
  // hip_runtime_api.h: a high watermark can only be reset to zero.
  subcase("watermark", [&] {
    HIP_CHECK_ERROR(hipMemPoolSetAttribute(pool, hipMemPoolAttrUsedMemHigh, &one),
                    hipErrorInvalidValue);
  });
  subcase("unknown device", [&] {
    const hipMemAccessDesc access = readWriteAccess(deviceCount());
    HIP_CHECK_REFUSED(hipMemPoolSetAccess(pool, &access, 1));
  });
  childSubcase("destroying the default pool",
               [] { HIP_CHECK_ERROR(hipMemPoolDestroy(defaultPool()), hipErrorInvalidValue); });
}
