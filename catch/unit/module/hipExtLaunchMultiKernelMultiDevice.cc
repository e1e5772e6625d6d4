#include "inspected_launch.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipExtLaunchMultiKernelMultiDevice_RunsOnEachDevice,
              "[hipExtLaunchMultiKernelMultiDevice][multigpu]") {
#if HIP_CTS_HAS_AMD_EXTENSIONS
  requireDevices(2);
  const Stream first;
  HIP_CHECK(hipSetDevice(1));
  const Stream second;
  HIP_CHECK(hipSetDevice(0));
  InspectedLaunch onFirst({InspectorKind::kPlain, {2, 3}, {7, 4}, 100, first});
  InspectedLaunch onSecond({InspectorKind::kPlain, {2, 3}, {7, 4}, 100, second});

  const auto describe = [](const Launch& launch, void** arguments) {
    return hipLaunchParams{const_cast<void*>(inspectorAddress(launch.kernel)),
                           launch.grid,
                           launch.block,
                           arguments,
                           launch.sharedBytes,
                           launch.stream};
  };
  HIP_CHECK(onFirst.submit([&](const Launch& one, InspectArguments& oneArguments) {
    return onSecond.submit([&](const Launch& other, InspectArguments& otherArguments) {
      std::array addresses = {addressesOf(oneArguments), addressesOf(otherArguments)};
      std::array both = {describe(one, addresses[0].data()), describe(other, addresses[1].data())};
      return hipExtLaunchMultiKernelMultiDevice(both.data(), both.size(), 0);
    });
  }));
  HIP_CHECK(hipStreamSynchronize(first));
  HIP_CHECK(hipStreamSynchronize(second));
  onFirst.check();
  onSecond.check();
#else
  HIP_CTS_SKIP_ABSENT("hipExtLaunchMultiKernelMultiDevice");
#endif
}
