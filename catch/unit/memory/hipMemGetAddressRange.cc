#include "support/allocation.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipMemGetAddressRange_FindsTheAllocation, "[hipMemGetAddressRange]") {
  const Allocation memory(Memory::Device, 5001);
  hipDeviceptr_t base{};
  size_t size = 0;
  for (const size_t offset : {0, 1, 5000}) {
    subcase(fmt::format("byte {}", offset), [&] {
      HIP_CHECK(hipMemGetAddressRange(&base, &size, driverHandle(memory.data() + offset)));
      CHECK(runtimePointer(base) == memory.data());
      CHECK(size == memory.size());
    });
  }
  // cuMemGetAddressRange: both results are optional.
  subcase("one result at a time", [&] {
    HIP_CHECK(hipMemGetAddressRange(&base, nullptr, driverHandle(memory.data())));
    HIP_CHECK(hipMemGetAddressRange(nullptr, &size, driverHandle(memory.data())));
    CHECK(runtimePointer(base) == memory.data());
    CHECK(size == memory.size());
  });
  // hip_runtime_api.h names the first error in HIP 6, and the second in HIP 5.
  subcase("no allocation", [&] {
    HIP_CHECK_ERROR(hipMemGetAddressRange(&base, &size, driverHandle(&size)), hipErrorNotFound,
                    hipErrorInvalidDevicePointer);
  });
}

HIP_TEST_CASE(Unit_hipMemPtrGetInfo_GivesTheSize, "[hipMemPtrGetInfo]") {
  for (const Memory kind : {Memory::Device, Memory::Pinned}) {
    const Allocation memory(kind, 5001);
    size_t size = 0;
    HIP_CHECK(hipMemPtrGetInfo(memory.data(), &size));
    CHECK(size == memory.size());
  }
}
