#include <hip_test_journal.hh>

using namespace hip_cts;

namespace {

// A stream belongs to the device that was current at its creation. The default streams follow the
// current device.
[[maybe_unused]] void checkStreamDevices(int (*deviceOf)(hipStream_t)) {
  int count = 0;
  HIP_CHECK(hipGetDeviceCount(&count));
  for (int device = 0; device < count; ++device) {
    HIP_CHECK(hipSetDevice(device));
    const Stream stream;
    CHECK(deviceOf(nullptr) == device);
    CHECK(deviceOf(hipStreamPerThread) == device);
    HIP_CHECK(hipSetDevice(0));
    CHECK(deviceOf(stream) == device);
  }
}

}  // namespace

HIP_TEST_CASE(Unit_hipStreamGetDevice_EveryDevice, "[hipStreamGetDevice][multigpu]") {
#if HIP_CTS_HAS_STREAM_DEVICE
  checkStreamDevices([](hipStream_t stream) {
    hipDevice_t device = -1;
    HIP_CHECK(hipStreamGetDevice(stream, &device));
    return device;
  });
#else
  HIP_CTS_SKIP_ABSENT("hipStreamGetDevice");
#endif
}

HIP_TEST_CASE(Unit_hipGetStreamDeviceId_EveryDevice, "[hipGetStreamDeviceId][multigpu]") {
#if HIP_CTS_HAS_AMD_EXTENSIONS
  checkStreamDevices(hipGetStreamDeviceId);
#else
  HIP_CTS_SKIP_ABSENT("hipGetStreamDeviceId");
#endif
}
