#include "device_test.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipProfilerStart_LeavesWorkAlone, "[hipProfilerStart][hipProfilerStop]") {
  HIP_CHECK_ERROR(hipProfilerStart(), kProfilerResult);
  checkDeviceWorks();
  HIP_CHECK_ERROR(hipProfilerStop(), kProfilerResult);
}
