#include "device_test.hh"

using namespace hip_cts;

// The primary context is the one that runtime calls use.
HIP_TEST_CASE(
    Unit_hipDevicePrimaryCtxRetain_GivesTheRuntimesContext,
    "[hipDevicePrimaryCtxRetain][hipDevicePrimaryCtxRelease][hipDevicePrimaryCtxGetState]") {
  const Counter counter;
  increment(counter.data());
  CHECK(primaryContextOf(0) == currentContext());
  HIP_CHECK(hipDevicePrimaryCtxRelease(0));

  unsigned flags = 0;
  int active = 0;
  HIP_CHECK(hipDevicePrimaryCtxGetState(0, &flags, &active));
  CHECK(active == 1);
  CHECK(counter.value() == 1);
}

// hip_runtime_api.h allows a context that is in use to decline.
HIP_TEST_CASE(Unit_hipDevicePrimaryCtxSetFlags_TakesEffectOrDeclines,
              "[hipDevicePrimaryCtxSetFlags]") {
  childSubcase("in a fresh process", [] {
    const hipError_t result = hipDevicePrimaryCtxSetFlags(0, hipDeviceScheduleYield);
    HIP_CHECK_ERROR(result, hipSuccess, hipErrorContextAlreadyInUse);
    unsigned flags = 0;
    int active = 0;
    HIP_CHECK(hipDevicePrimaryCtxGetState(0, &flags, &active));
    CHECK(((flags & hipDeviceScheduleMask) == hipDeviceScheduleYield) == (result == hipSuccess));
  });
}

// cuDevicePrimaryCtxReset: destroys all allocations of the context.
HIP_TEST_CASE(Unit_hipDevicePrimaryCtxReset_FreesAllocations, "[hipDevicePrimaryCtxReset]") {
  childSubcase("in a fresh process", [] {
    void* memory = nullptr;
    HIP_CHECK(hipMalloc(&memory, 1000));
    HIP_CHECK(hipDevicePrimaryCtxReset(0));
    HIP_CHECK(hipSetDevice(0));
    CHECK(isUnknownToHip(memory));
  });
}
