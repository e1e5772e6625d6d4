#include "support/allocation.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipHostMalloc_IsSharedWithKernels,
              "[hipHostMalloc][hipHostGetDevicePointer][hipHostGetFlags]") {
  REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeCanMapHostMemory);
  const std::pair<const char*, unsigned> kFlags[] = {
      {"default", hipHostMallocDefault},
      {"portable", hipHostMallocPortable},
      {"mapped", hipHostMallocMapped},
      {"write-combined", hipHostMallocMapped | hipHostMallocWriteCombined},
      {"coherent", hipHostMallocCoherent},
      {"non-coherent", hipHostMallocNonCoherent}};
  for (const auto& flags : kFlags) {
    subcase(flags.first, [&] {
      HostMemory memory;
      HIP_CHECK(hipHostMalloc(memory.out(), 1000, flags.second));
      unsigned reported = 0;
      HIP_CHECK(hipHostGetFlags(&reported, memory));
      CHECK((reported & flags.second) == flags.second);

      auto* inside = static_cast<uint8_t*>(memory.get()) + 100;
      std::memset(inside, 7, 900);
      void* mapped = nullptr;
      HIP_CHECK(hipHostGetDevicePointer(&mapped, inside, 0));
      incrementBytes(mapped, 900);
      finishLaunch();
      checkBytes({inside, inside + 900}, Bytes(900, 8));
    });
  }
}

HIP_TEST_CASE(Unit_hipHostMalloc_PortableMemoryServesEveryDevice, "[hipHostMalloc][multigpu]") {
  requireDevices(2);
  HostMemory memory;
  HIP_CHECK(hipHostMalloc(memory.out(), 1000, hipHostMallocPortable | hipHostMallocMapped));
  const OnDevice other(1);
  void* mapped = nullptr;
  HIP_CHECK(hipHostGetDevicePointer(&mapped, memory, 0));
  checkKernelCanUse(mapped, 1000);
}

// Both take only pinned memory, and the flags of cudaHostGetDevicePointer must be 0.
HIP_TEST_CASE(Unit_hipHostGetDevicePointer_RefusesOtherMemory,
              "[hipHostGetDevicePointer][hipHostGetFlags][negative]") {
  void* mapped = nullptr;
  for (const Memory kind : {Memory::Pageable, Memory::Device}) {
    subcase(nameOf(kind), [&] {
      const Allocation memory(kind, 64);
      unsigned flags = 0;
      subcase("hipHostGetFlags", [&] {
        HIP_CHECK_ERROR(hipHostGetFlags(&flags, memory.data()), hipErrorInvalidValue);
      });
      subcase("hipHostGetDevicePointer", [&] {
        HIP_CHECK_ERROR(hipHostGetDevicePointer(&mapped, memory.data(), 0), hipErrorInvalidValue);
      });
    });
  }
  subcase("flags", [&] {
    const Allocation memory(Memory::Pinned, 64);
    HIP_CHECK_ERROR(hipHostGetDevicePointer(&mapped, memory.data(), 1), hipErrorInvalidValue);
  });
}
