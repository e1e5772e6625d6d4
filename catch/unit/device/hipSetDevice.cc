#include <hip_test_handoff.hh>
#include <thread>

#include "device_test.hh"

using namespace hip_cts;

namespace {

// How a child is to name device 1 of this process, whose own view may be narrowed too.
std::string nameOfSecondDevice() {
  const char* visible = std::getenv(kVisibleDevicesVariable);
  if (visible == nullptr) return "1";
  std::istringstream list(visible);
  std::string name;
  std::getline(std::getline(list, name, ','), name, ',');
  return name;
}

}  // namespace

HIP_TEST_CASE(Unit_hipSetDevice_DirectsAllocationsAndKernels,
              "[hipSetDevice][hipGetDevice][hipGetDeviceCount][smoke][multigpu]") {
  REQUIRE(deviceCount() >= 1);
  for (int device = deviceCount() - 1; device >= 0; --device) {
    HIP_CHECK(hipSetDevice(device));
    CHECK(currentDevice() == device);
    hipPointerAttribute_t attributes{};
    HIP_CHECK(hipPointerGetAttributes(&attributes, Counter().data()));
    CHECK(attributes.device == device);
    checkDeviceWorks();
  }
}

// hip_runtime_api.h: the current device is thread-local.
HIP_TEST_CASE(Unit_hipSetDevice_IsPerThread, "[hipSetDevice][hipGetDevice][multigpu]") {
  requireDevices(2);
  const OnDevice second(1);
  std::thread([] {
    int device = -1;
    HIP_CHECK_THREAD(hipGetDevice(&device));
    REQUIRE_THREAD(device == 0);
    HIP_CHECK_THREAD(hipSetDevice(0));
  }).join();
  HIP_CHECK_THREAD_FINALIZE();
  CHECK(currentDevice() == 1);
}

HIP_TEST_CASE(Unit_hipSetDevice_RefusesAnUnknownDevice,
              "[hipSetDevice][hipGetDevice][hipGetDeviceCount][negative]") {
  const int last = deviceCount() - 1;
  const OnDevice current(last);
  HIP_CHECK_ERROR(hipSetDevice(last + 1), hipErrorInvalidDevice);
  HIP_CHECK_ERROR(hipSetDevice(-1), hipErrorInvalidDevice);
  CHECK(currentDevice() == last);
}

HIP_TEST_CASE(Unit_hipGetDeviceCount_FollowsTheVisibleDevices, "[hipGetDeviceCount][multigpu]") {
  // The child sees one device, so nothing before its body may ask for two.
  const int last = deviceCount() > 1 ? 1 : 0;
  const int bus = propertiesOf(last).pciBusID;
  const auto checkThere = [] {
    if (handedOver<int>("LAST") == 0) HIP_SKIP_TEST("needs 2 devices; found 1");
    CHECK(deviceCount() == 1);
    CHECK(propertiesOf(0).pciBusID == handedOver<int>("BUS"));
    checkDeviceWorks();
  };
  std::vector<std::string> environment{handOver("LAST", last), handOver("BUS", bus)};
  if (last != 0)
    environment.push_back(fmt::format("{}={}", kVisibleDevicesVariable, nameOfSecondDevice()));
  childSubcase("only the second device", checkThere, {environment});
}

// cudaSetValidDevices: a thread that sets no device uses the first of its list.
HIP_TEST_CASE(Unit_hipSetValidDevices_PicksTheDefault, "[hipSetValidDevices]") {
  childSubcase("the last device", [] {
    int wanted = deviceCount() - 1;
    HIP_CHECK(hipSetValidDevices(&wanted, 1));
    std::thread([&] {
      int used = -1;
      HIP_CHECK_THREAD(hipSetValidDevices(&wanted, 1));
      HIP_CHECK_THREAD(hipFree(nullptr));
      HIP_CHECK_THREAD(hipGetDevice(&used));
      REQUIRE_THREAD(used == wanted);
    }).join();
  });
}
