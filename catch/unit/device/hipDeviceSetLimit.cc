#include "device_test.hh"

using namespace hip_cts;

namespace {

size_t limitOf(hipLimit_t limit) {
  size_t value = 0;
  HIP_CHECK(hipDeviceGetLimit(&value, limit));
  return value;
}

}  // namespace

HIP_TEST_CASE(Unit_hipDeviceGetLimit_HeapFitsTheDevice, "[hipDeviceGetLimit]") {
  CHECK(limitOf(hipLimitMallocHeapSize) > 0);
  CHECK(limitOf(hipLimitMallocHeapSize) <= propertiesOf(0).totalGlobalMem);
  size_t value = 0;
  HIP_CHECK_ERROR(hipDeviceGetLimit(&value, static_cast<hipLimit_t>(0xff)),
                  hipErrorUnsupportedLimit, hipErrorInvalidValue);
}

// cudaDeviceSetLimit: the runtime may round a value up.
HIP_TEST_CASE(Unit_hipDeviceSetLimit_IsReadBack, "[hipDeviceSetLimit][hipDeviceGetLimit]") {
  childSubcase("in a fresh process", [] {
    constexpr size_t kStackSize = 4096;
    constexpr size_t kHeapSize = size_t{24} << 20;
    HIP_CHECK(hipDeviceSetLimit(hipLimitStackSize, kStackSize));
    HIP_CHECK(hipDeviceSetLimit(hipLimitMallocHeapSize, kHeapSize));
    CHECK(limitOf(hipLimitStackSize) / kStackSize == 1);
    CHECK(limitOf(hipLimitMallocHeapSize) / kHeapSize == 1);
    checkDeviceWorks();
  });
}
