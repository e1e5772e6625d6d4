#include "device_test.hh"

using namespace hip_cts;

namespace {

unsigned scheduling() {
  auto flags = poisoned<unsigned>();
  HIP_CHECK(hipGetDeviceFlags(&flags));
  return flags & hipDeviceScheduleMask;
}

}  // namespace

// The flags last as long as the process, hence the child.
HIP_TEST_CASE(Unit_hipSetDeviceFlags_SetsTheScheduling, "[hipSetDeviceFlags][hipGetDeviceFlags]") {
  childSubcase("in a fresh process", [] {
    for (const unsigned flags : {hipDeviceScheduleYield, hipDeviceScheduleBlockingSync,
                                 hipDeviceScheduleSpin, hipDeviceScheduleAuto}) {
      subcase(fmt::format("flags {}", flags), [&] {
        HIP_CHECK(hipSetDeviceFlags(flags | hipDeviceMapHost));
        CHECK(scheduling() == flags);
        checkDeviceWorks();
      });
    }
    // The scheduling flags are values of one field, and do not combine.
    subcase("two ways to schedule", [] {
      HIP_CHECK_ERROR(hipSetDeviceFlags(hipDeviceScheduleSpin | hipDeviceScheduleYield),
                      hipErrorInvalidValue);
    });
    subcase("an unknown flag",
            [] { HIP_CHECK_ERROR(hipSetDeviceFlags(1U << 30), hipErrorInvalidValue); });
  });
}
