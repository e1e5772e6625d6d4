#include "device_test.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipChooseDevice_FindsAMatch, "[hipChooseDevice]") {
  const hipDeviceProp_t last = propertiesOf(deviceCount() - 1);
  hipDeviceProp_t wanted{};
  wanted.major = last.major;
  wanted.totalGlobalMem = last.totalGlobalMem;

  int chosen = -1;
  HIP_CHECK(hipChooseDevice(&chosen, &wanted));
  CHECK(propertiesOf(chosen).major >= wanted.major);
  CHECK(propertiesOf(chosen).totalGlobalMem >= wanted.totalGlobalMem);

  HIP_CHECK_ERROR(hipChooseDevice(nullptr, &wanted), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipChooseDevice(&chosen, nullptr), hipErrorInvalidValue);
}
