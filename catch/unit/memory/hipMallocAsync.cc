#include "support/pool.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipMallocAsync_IsUsableInStreamOrder, "[hipMallocAsync][hipFreeAsync]") {
  requirePools();
  const Stream created(hipStreamNonBlocking);
  const std::pair<const char*, hipStream_t> kStreams[] = {
      {"created stream", created},
      {"null stream", nullptr},
      {"per-thread stream", hipStreamPerThread}};
  for (const auto& named : kStreams) {
    subcase(named.first, [&] {
      hipStream_t stream = named.second;
      const Allocation result(Memory::Pinned, 1000);
      void* memory = nullptr;
      HIP_CHECK(hipMallocAsync(&memory, 1000, stream));
      HIP_CHECK(hipMemsetAsync(memory, 7, 1000, stream));
      incrementBytes(memory, 1000, stream);
      HIP_CHECK(hipMemcpyAsync(result.data(), memory, 1000, hipMemcpyDeviceToHost, stream));
      HIP_CHECK(hipFreeAsync(memory, stream));
      HIP_CHECK(hipStreamSynchronize(stream));
      checkBytes(result.read(), Bytes(1000, 8));
    });
  }
  HIP_CHECK(hipMemPoolTrimTo(defaultPool(), 0));
}

// Memory belongs to the earlier work of a stream until that stream reaches the free.
HIP_TEST_CASE(Unit_hipFreeAsync_KeepsMemoryUntilTheStreamGetsThere,
              "[hipFreeAsync][hipMallocFromPoolAsync]") {
  const Stream other(hipStreamNonBlocking);
  const Pool pool;
  hipStream_t held = pool.stream();
  int off = 0;
  HIP_CHECK(hipMemPoolSetAttribute(pool, hipMemPoolReuseAllowInternalDependencies, &off));
  const Allocation result(Memory::Pinned, 1000);
  PoolMemory first = pool.allocate(1000);
  PoolMemory second;
  writeBytes(first, patternBytes(1000));

  const auto readFirst = [&] {
    HIP_CHECK(hipMemcpyAsync(result.data(), first, 1000, hipMemcpyDeviceToHost, held));
  };
  checkQueuesBehind(held, readFirst, [&] {
    void* freed = first.release();
    HIP_CHECK(hipFreeAsync(freed, held));
    HIP_CHECK(hipMallocFromPoolAsync(second.out(), 1000, pool, other));
    CHECK(second.get() != freed);
    HIP_CHECK(hipMemsetAsync(second, 0, 1000, other));
  });
  HIP_CHECK(hipStreamSynchronize(other));
  checkBytes(result.read(), patternBytes(1000));
}

// CUDA programming guide: either kind of free accepts either kind of allocation.
HIP_TEST_CASE(Unit_hipFreeAsync_MixesWithSynchronousCalls, "[hipFreeAsync][hipFree]") {
  const Pool pool;
  childSubcase("hipFree of pool memory", [&] {
    HIP_CHECK(hipFree(pool.allocate(1000).release()));
    HIP_CHECK(hipDeviceSynchronize());
    HIP_CHECK(hipMemPoolTrimTo(pool, 0));
    CHECK(pool.bytes(hipMemPoolAttrReservedMemCurrent) == 0);
  });
  subcase("hipFreeAsync of hipMalloc memory", [&] {
    void* memory = nullptr;
    HIP_CHECK(hipMalloc(&memory, 1000));
    HIP_CHECK(hipFreeAsync(memory, pool.stream()));
    HIP_CHECK(hipDeviceSynchronize());
    CHECK(becomesUnknownToHip(memory));
  });
}

// A pool keeps freed memory up to its release threshold, whatever becomes of the stream.
HIP_TEST_CASE(Unit_hipFreeAsync_PoolOutlivesTheStream, "[hipFreeAsync][hipStreamDestroy]") {
  const Pool pool;
  pool.setBytes(hipMemPoolAttrReleaseThreshold, UINT64_MAX);
  Stream stream;
  void* memory = nullptr;
  HIP_CHECK(hipMallocFromPoolAsync(&memory, 1000, pool, stream));
  HIP_CHECK(hipFreeAsync(memory, stream));
  HIP_CHECK(hipStreamSynchronize(stream));
  HIP_CHECK(hipStreamDestroy(stream.release()));

  const PoolMemory again = pool.allocate(1000);
  writeBytes(again, patternBytes(1000));
  checkBytes(readBytes(again, 1000), patternBytes(1000));
}

HIP_TEST_CASE(Unit_hipMallocAsync_RefusesTooMuch,
              "[hipMallocAsync][hipMallocFromPoolAsync][negative]") {
  const Pool pool;
  void* memory = nullptr;
  HIP_CHECK_ERROR(hipMallocAsync(&memory, kImpossibleSize, pool.stream()), hipErrorOutOfMemory);
  HIP_CHECK_ERROR(hipMallocFromPoolAsync(&memory, kImpossibleSize, pool, pool.stream()),
                  hipErrorOutOfMemory);
}
