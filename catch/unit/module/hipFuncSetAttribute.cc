// These settings stay with the kernel, so each case changes them in a process of its own.
#include "inspected_launch.hh"

using namespace hip_cts;

namespace {

const void* tunedKernel() { return inspectorAddress(InspectorKind::kBounded); }

void checkTunedKernelRuns() {
  checkLaunch(launchByAddress, {InspectorKind::kBounded, {2}, {kBoundedThreads}, 4096});
}

}  // namespace

HIP_TEST_CASE(Unit_hipFuncSetAttribute_DynamicSharedLimit, "[hipFuncSetAttribute]") {
  childSubcase("reads back", [] {
    HIP_CHECK(hipFuncSetAttribute(tunedKernel(), hipFuncAttributeMaxDynamicSharedMemorySize, 4096));
    checkTunedKernelRuns();
    hipFuncAttributes attributes{};
    HIP_CHECK(hipFuncGetAttributes(&attributes, tunedKernel()));
    CHECK(attributes.maxDynamicSharedSizeBytes == 4096);
  });
}

// hip_runtime_api.h calls these hints, which must not change what a kernel computes.
HIP_TEST_CASE(Unit_hipFuncSetCacheConfig_HintsKeepResults,
              "[hipFuncSetAttribute][hipFuncSetCacheConfig][hipFuncSetSharedMemConfig]") {
  childSubcase("every hint", [] {
    for (const int percent : {0, 50, 100, -1}) {
      HIP_CHECK(hipFuncSetAttribute(tunedKernel(), hipFuncAttributePreferredSharedMemoryCarveout,
                                    percent));
      checkTunedKernelRuns();
    }
    for (const auto cache : {hipFuncCachePreferShared, hipFuncCachePreferL1,
                             hipFuncCachePreferEqual, hipFuncCachePreferNone}) {
      HIP_CHECK(hipFuncSetCacheConfig(tunedKernel(), cache));
      checkTunedKernelRuns();
    }
    for (const auto bank : {hipSharedMemBankSizeFourByte, hipSharedMemBankSizeEightByte,
                            hipSharedMemBankSizeDefault}) {
      HIP_CHECK(hipFuncSetSharedMemConfig(tunedKernel(), bank));
      checkTunedKernelRuns();
    }
  });
}

HIP_TEST_CASE(Unit_hipFuncSetAttribute_InvalidArguments,
              "[hipFuncSetAttribute][hipFuncSetSharedMemConfig][negative]") {
  constexpr auto kLimit = hipFuncAttributeMaxDynamicSharedMemorySize;
  subcase("more than the device has", [] {
    HIP_CHECK_ERROR(hipFuncSetAttribute(tunedKernel(), kLimit, 1 << 30), hipErrorInvalidValue);
  });
  subcase("over 100 percent", [] {
    HIP_CHECK_ERROR(
        hipFuncSetAttribute(tunedKernel(), hipFuncAttributePreferredSharedMemoryCarveout, 101),
        hipErrorInvalidValue);
  });
  subcase("no kernel", [] {
    HIP_CHECK_ERROR(hipFuncSetAttribute(nullptr, kLimit, 0), hipErrorInvalidDeviceFunction);
    HIP_CHECK_ERROR(hipFuncSetSharedMemConfig(nullptr, hipSharedMemBankSizeDefault),
                    hipErrorInvalidDeviceFunction);
  });
}
