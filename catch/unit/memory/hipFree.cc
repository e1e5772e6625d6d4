#include "support/allocation.hh"

using namespace hip_cts;

// hip_runtime_api.h: each performs an implicit hipDeviceSynchronize.
HIP_TEST_CASE(Unit_hipFree_WaitsForTheDevice, "[hipFree][hipHostFree]") {
  const Stream stream(hipStreamNonBlocking);
  subcase("hipFree", [&] {
    DeviceMemory memory;
    HIP_CHECK(hipMalloc(memory.out(), 64));
    Gate gate(stream);
    HIP_CHECK(hipMemsetAsync(memory, 1, 64, stream));
    CHECK(gate.blocks([&] { HIP_CHECK(hipFree(memory.release())); }));
  });
  subcase("hipHostFree", [&] {
    const Allocation src(Memory::Device, 64);
    HostMemory memory;
    HIP_CHECK(hipHostMalloc(memory.out(), 64, hipHostMallocDefault));
    Gate gate(stream);
    HIP_CHECK(hipMemcpyAsync(memory, src.data(), 64, hipMemcpyDeviceToHost, stream));
    CHECK(gate.blocks([&] { HIP_CHECK(hipHostFree(memory.release())); }));
  });
}

// hip_runtime_api.h: null is accepted. Any other pointer must come from the matching allocator.
HIP_TEST_CASE(Unit_hipFree_RefusesWhatItDidNotAllocate, "[hipFree][hipHostFree][negative]") {
  subcase("null", [] {
    HIP_CHECK(hipFree(nullptr));
    HIP_CHECK(hipHostFree(nullptr));
  });
  subcase("pageable memory", [] {
    const Allocation memory(Memory::Pageable, 64);
    HIP_CHECK_REFUSED(hipFree(memory.data()));
    HIP_CHECK_REFUSED(hipHostFree(memory.data()));
  });
  subcase("freed memory", [] {
    void* memory = nullptr;
    HIP_CHECK(hipMalloc(&memory, 64));
    HIP_CHECK(hipFree(memory));
    HIP_CHECK_REFUSED(hipFree(memory));
  });
  subcase("pinned memory to hipFree", [] {
    const Allocation memory(Memory::Pinned, 64);
    HIP_CHECK_REFUSED(hipFree(memory.data()));
  });
  subcase("device memory to hipHostFree", [] {
    const Allocation memory(Memory::Device, 64);
    HIP_CHECK_REFUSED(hipHostFree(memory.data()));
  });
  childSubcase("the middle of an allocation", [] {
    const Allocation memory(Memory::Device, 1024);
    HIP_CHECK_REFUSED(hipFree(memory.data() + 512));
    checkKernelCanUse(memory.data(), memory.size());
  });
}
