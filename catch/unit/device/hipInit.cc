#include "device_test.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipInit_MayBeRepeated, "[hipInit][smoke]") {
  const Counter counter;
  HIP_CHECK(hipInit(0));
  increment(counter.data());
  HIP_CHECK(hipInit(0));
  CHECK(counter.value() == 1);
}

// cuInit: the flags must be 0.
HIP_TEST_CASE(Unit_hipInit_RefusesFlags, "[hipInit][negative]") {
  HIP_CHECK_ERROR(hipInit(~0U), hipErrorInvalidValue);
}

// A program runs with any runtime of its major version, and a driver that is no older than that.
HIP_TEST_CASE(Unit_hipRuntimeGetVersion_MatchesTheHeaders,
              "[hipRuntimeGetVersion][hipDriverGetVersion]") {
  int runtime = 0;
  int driver = 0;
  HIP_CHECK(hipRuntimeGetVersion(&runtime));
  HIP_CHECK(hipDriverGetVersion(&driver));
  CHECK(runtime / kVersionsPerMajor == kHeaderVersion / kVersionsPerMajor);
  CHECK(driver / kVersionsPerMajor >= runtime / kVersionsPerMajor);

  HIP_CHECK_ERROR(hipRuntimeGetVersion(nullptr), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipDriverGetVersion(nullptr), hipErrorInvalidValue);
}
