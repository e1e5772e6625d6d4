// hip_runtime_api.h: a reset discards the state of the current device, and leaves a fresh one.

#include "device_test.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipDeviceReset_LeavesAFreshDevice, "[hipDeviceReset]") {
  childSubcase("allocations", [] {
    void* memory = nullptr;
    HIP_CHECK(hipMalloc(&memory, 1000));
    checkDeviceWorks();
    HIP_CHECK(hipDeviceReset());
    CHECK(isUnknownToHip(memory));
    checkDeviceWorks();
  });
  childSubcase("device variables", [] {
    int value = kInitialValue + 1;
    HIP_CHECK(hipMemcpyToSymbol(initialisedVariable(), &value, sizeof(value)));
    HIP_CHECK(hipDeviceReset());
    HIP_CHECK(hipMemcpyFromSymbol(&value, initialisedVariable(), sizeof(value)));
    CHECK(value == kInitialValue);
  });
  childSubcase("the per-thread stream", [] {
    HIP_CHECK(hipStreamSynchronize(hipStreamPerThread));
    HIP_CHECK(hipDeviceReset());
    const Counter counter;
    HIP_CHECK(hipMemsetAsync(counter.data(), 1, 1, hipStreamPerThread));
    HIP_CHECK(hipStreamSynchronize(hipStreamPerThread));
    CHECK(counter.value() == 1);
  });
}

HIP_TEST_CASE(Unit_hipDeviceReset_AmongSeveralDevices, "[hipDeviceReset][multigpu]") {
  requireDevices(2);
  childSubcase("spares the other device", [] {
    const Counter counter;
    increment(counter.data());
    HIP_CHECK(hipSetDevice(1));
    HIP_CHECK(hipDeviceReset());
    HIP_CHECK(hipSetDevice(0));
    CHECK(counter.value() == 1);
  });
  // hip_runtime_api.h: peer memory stays accessible until hipDeviceReset.
  childSubcase("ends peer access", [] {
    requirePeerAccess(0, 1);
    HIP_CHECK(hipDeviceEnablePeerAccess(1, 0));
    HIP_CHECK(hipDeviceReset());
    HIP_CHECK_ERROR(hipDeviceDisablePeerAccess(1), hipErrorPeerAccessNotEnabled);
  });
}
