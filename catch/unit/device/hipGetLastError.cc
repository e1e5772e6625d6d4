#include <hip_test_gate.hh>

#include "device_test.hh"

using namespace hip_cts;

namespace {

void provokeInvalidDevice() { HIP_CHECK_ERROR(hipSetDevice(999), hipErrorInvalidDevice); }

}  // namespace

HIP_TEST_CASE(Unit_hipGetLastError_ClearsWhatPeekKeeps,
              "[hipGetLastError][hipPeekAtLastError][smoke]") {
  provokeInvalidDevice();
  HIP_CHECK_ERROR(hipPeekAtLastError(), hipErrorInvalidDevice);
  HIP_CHECK_ERROR(hipPeekAtLastError(), hipErrorInvalidDevice);
  HIP_CHECK_ERROR(hipGetLastError(), hipErrorInvalidDevice);
  HIP_CHECK(hipPeekAtLastError());
  HIP_CHECK(hipGetLastError());
}

// The HIP 7 changelog: the last error is now the last real one, as in CUDA. Before, it was the
// result of the last call.
HIP_TEST_CASE(Unit_hipGetLastError_FollowsTheRuleOfItsVersion, "[hipGetLastError]") {
  subcase("a later success", [] {
    provokeInvalidDevice();
    HIP_CHECK(hipSetDevice(0));
    HIP_CHECK_ERROR(hipGetLastError(),
                    kLastErrorOutlivesSuccess ? hipErrorInvalidDevice : hipSuccess);
  });
  subcase("a later error", [] {
    provokeInvalidDevice();
    HIP_CHECK_ERROR(hipMalloc(nullptr, 1), hipErrorInvalidValue);
    HIP_CHECK_ERROR(hipGetLastError(), hipErrorInvalidValue);
  });
  subcase("work that is not ready", [] {
    const Stream stream;
    const Gate gate(stream);
    HIP_CHECK_ERROR(hipStreamQuery(stream), hipErrorNotReady);
    HIP_CHECK_ERROR(hipGetLastError(), kLastErrorOutlivesSuccess ? hipSuccess : hipErrorNotReady);
  });
}

// This one keeps the earlier rule in every version.
HIP_TEST_CASE(Unit_hipExtGetLastError_GivesTheLastCallsResult, "[hipExtGetLastError]") {
  provokeInvalidDevice();
  HIP_CHECK_ERROR(hipExtGetLastError(), hipErrorInvalidDevice);
  HIP_CHECK(hipExtGetLastError());

  provokeInvalidDevice();
  HIP_CHECK(hipSetDevice(0));
  HIP_CHECK(hipExtGetLastError());
}

HIP_TEST_CASE(Unit_hipGetLastError_IsPerThread, "[hipGetLastError][hipPeekAtLastError]") {
  provokeInvalidDevice();
  std::thread([] {
    REQUIRE_THREAD(hipGetLastError() == hipSuccess);
    REQUIRE_THREAD(hipMalloc(nullptr, 1) == hipErrorInvalidValue);
    REQUIRE_THREAD(hipPeekAtLastError() == hipErrorInvalidValue);
  }).join();
  HIP_CHECK_THREAD_FINALIZE();
  HIP_CHECK_ERROR(hipGetLastError(), hipErrorInvalidDevice);
}

// A launch returns nothing, so this is how its refusal is seen. The device stays usable.
HIP_TEST_CASE(Unit_hipGetLastError_ReportsARefusedLaunch, "[hipGetLastError]") {
  const Counter counter;
  countThreads(counter.data(), 1, 2 * propertiesOf(0).maxThreadsPerBlock);
  HIP_CHECK_REFUSED(hipGetLastError());
  HIP_CHECK(hipGetLastError());
  CHECK(counter.value() == 0);
  checkDeviceWorks();
}
